/** The dungeon's hints, from the gentlest to the recurrence, and what an interview asks for. */

export const HINTS: { text: string; grid?: string }[] = [
  {
    text: "Try a forward table on this grid: start at the top left, and keep the best route to each room. Which route would you keep for the last room of the middle row? Does it win at the end?",
    grid: "[[1,-3,3],[0,-2,0],[-3,-3,-3]]",
  },
  {
    text: "Going forward, a route has two numbers: the health that it needed, and the health that it has now. Neither is enough alone. What can you know about a room from only the rooms after it?",
  },
  {
    text: "Let need[r][c] be the minimum health with which the knight can enter a room and still reach the princess. What is it for her own room?",
  },
  {
    text: "Fill the table from the princess back to the start. The knight leaves a room by the neighbour that needs less. What if the room heals more than that neighbour needs?",
  },
  {
    text: "need[r][c] = max(1, min(need[r + 1][c], need[r][c + 1]) − dungeon[r][c]). Outside the grid the need is infinite, but he must leave the last room with 1.",
  },
];

/** `anchor` is a section of the lesson. */
export const CHECKLIST = [
  { text: "I gave a counterexample to forward DP", anchor: "forward", topic: "Why forward fails" },
  { text: "I defined the state", anchor: "interview", topic: "The interview answer" },
  { text: "I used max(1, …), and can say why", anchor: "recurrence", topic: "The recurrence" },
  { text: "I reached O(n) space", anchor: "row", topic: "One row" },
  { text: "I answered the follow-ups", anchor: "follow-ups", topic: "Follow-ups" },
];
