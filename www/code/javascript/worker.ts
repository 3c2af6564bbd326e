import { serve } from "../sandbox/serve.js";
import { JavaScript } from "./interpreter.js";

serve(new JavaScript());
