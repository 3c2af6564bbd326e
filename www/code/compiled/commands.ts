/** The name of each runner's file, and the command that runs it. */
export const RUNNERS = {
  cpp: { name: "check.cpp", command: "g++ -std=c++20 -O1 check.cpp -o check && ./check" },
  java: { name: "Check.java", command: "java Check.java" },
};
