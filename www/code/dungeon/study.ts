/** What an interview about the dungeon asks for. */

/** `anchor` is a section of the lesson. */
export const CHECKLIST = [
  { text: "I gave a counterexample to forward DP", anchor: "forward", topic: "Why forward fails" },
  { text: "I defined the state", anchor: "interview", topic: "The interview answer" },
  { text: "I used max(1, …), and can say why", anchor: "recurrence", topic: "The recurrence" },
  { text: "I reached O(n) space", anchor: "row", topic: "One row" },
  { text: "I answered the follow-ups", anchor: "follow-ups", topic: "Follow-ups" },
];
