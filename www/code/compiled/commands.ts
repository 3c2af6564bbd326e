const SANITIZERS = "-fsanitize=address,signed-integer-overflow,bounds";

/** The name of each runner's file, and the command that runs it. */
export const RUNNERS = {
  cpp: {
    name: "check.cpp", // Not every compiler has C++23 or the sanitizers.
    command: `(g++ -std=c++2b -O1 ${SANITIZERS} check.cpp -o check || g++ -O1 check.cpp -o check) && ./check`,
  },
  java: { name: "Check.java", command: "java Check.java" },
};
