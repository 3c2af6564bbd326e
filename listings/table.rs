//[long] const INF: i64 = i64::MAX; // No route.
//[walls] const WALL: i32 = i32::MIN;
//[limit] const LIMIT: i64 = $limit;
//[long]
impl Solution {
    pub fn calculate_minimum_hp(
        dungeon: Vec<Vec<i32>>,
    ) -> i32 { // [!long]
    //[long] ) -> i64 {
        let rows = dungeon.len();
        let cols = dungeon[0].len();
        let mut need = // @init
            vec![vec![i32::MAX; cols + 1]; rows + 1]; // @init [!long]
            //[long] vec![vec![INF; cols + 1]; rows + 1]; // @init
        need[rows][cols - 1] = 1; // @init
        need[rows - 1][cols] = 1; // @init

        for r in (0..rows).rev() {
            for c in (0..cols).rev() {
                let room = dungeon[r][c];
                // One is finite: no overflow. // [!blocked]
                let ahead = // @fill
                    need[r][c + 1].min(need[r + 1][c]); // @fill
                //[walls] if room == WALL || ahead == INF { // @fill
                //[walls]     continue; // @fill
                //[walls] } // @fill
                //[limit !walls] if ahead == INF { // @fill
                //[limit !walls]     continue; // @fill
                //[limit !walls] } // @fill
                need[r][c] = (ahead - room).max(1); // @fill [!long]
                //[long] let gain = i64::from(room); // @fill
                //[long] need[r][c] = (ahead - gain).max(1); // @fill
                //[limit] if need[r][c] > LIMIT { // @fill
                //[limit]     need[r][c] = INF; // @fill
                //[limit] } // @fill
            }
        }
        need[0][0] // @answer
    }
}
