//[long] const INF: i64 = i64::MAX; // No route.
//[walls] const WALL: i32 = i32::MIN;
//[limit] const LIMIT: i64 = $limit;
//[long]
impl Solution {
    pub fn calculate_minimum_hp(
        dungeon: Vec<Vec<i32>>,
    ) -> i32 { // [!long]
    //[long] ) -> i64 {
        let cols = dungeon[0].len();
        let mut need = vec![i32::MAX; cols + 1]; // @init [!long]
        //[long] let mut need = vec![INF; cols + 1]; // @init
        need[cols - 1] = 1; // @init

        for row in dungeon.iter().rev() {
            for c in (0..cols).rev() {
                // need[c] is still the row below.
                let ahead = need[c + 1].min(need[c]); // @fill
                //[walls] if row[c] == WALL || ahead == INF { // @fill
                //[walls]     need[c] = INF; // @fill
                //[walls]     continue; // @fill
                //[walls] } // @fill
                //[limit !walls] if ahead == INF { // @fill
                //[limit !walls]     need[c] = INF; // @fill
                //[limit !walls]     continue; // @fill
                //[limit !walls] } // @fill
                need[c] = (ahead - row[c]).max(1); // @fill [!long]
                //[long] let gain = i64::from(row[c]); // @fill
                //[long] need[c] = (ahead - gain).max(1); // @fill
                //[limit] if need[c] > LIMIT { // @fill
                //[limit]     need[c] = INF; // @fill
                //[limit] } // @fill
            }
        }
        need[0] // @answer
    }
}
