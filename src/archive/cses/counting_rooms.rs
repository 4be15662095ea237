//! title: Counting Rooms
//! url: https://cses.fi/problemset/task/1192
//! time-limit: 1s

use goishi::contest::*;

fn main() {
    big_stack!(256);
    let mut io = Io::new();
    input!(io, n: usize, m: usize, mut map: Grid(n, m));
    recursive!(fill, [map], |cell: (usize, usize)| {
        map[cell] = b'#';
        for next in map.neighbours4(cell) {
            if map[next] == b'.' {
                fill!(next);
            }
        }
    });
    let mut rooms = 0;
    for cell in map.cells() {
        if map[cell] == b'.' {
            rooms += 1;
            fill!(cell);
        }
    }
    output!(io, rooms);
}
