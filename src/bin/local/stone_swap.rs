//! The flags of `stone_swap`, which no judge sees.

use super::*;

const USAGE: &str = "usage: stone_swap [--show] < CASES
       stone_swap [--show] --replay CELL,CELL,...";

/// Draws each board under the move that leads to it.
fn draw(io: &mut Io, path: &[Board]) {
    for (moves, board) in path.iter().enumerate() {
        match moves {
            0 => writeln!(io, "\nstart"),
            _ => {
                writeln!(io, "\nmove {moves}: {} to {}", vacated(board), vacated(&path[moves - 1]))
            }
        }
        let mut picture = [[' '; 17]; 5];
        for (&(x, y), mark) in CELLS.iter().zip(boards().spell(board, ['*', 'w'], 'b').chars()) {
            picture[y as usize][2 * x as usize] = mark;
        }
        io.println_each(picture.map(|row| String::from_iter(row).trim_end().to_owned()));
    }
    io.println("");
}

/// The board after the stone on the cell named `word` moves.
fn play(board: &Board, word: &str) -> Result<Board, String> {
    let cell = word.parse().ok().filter(|cell| (1..=17).contains(cell));
    let cell = cell.ok_or("the cells are numbered from 1 to 17")?;
    let mut next = Vec::new();
    moves(LEFT)(board, &mut next);
    let legal = next.iter().map(|board| vacated(board).to_string()).collect::<Vec<_>>().join(", ");
    next.into_iter().find(|board| vacated(board) == cell).ok_or_else(|| {
        let empty = vacated(board);
        let legal = if legal.is_empty() { "none" } else { &legal };
        let colour = if board[1] >> (cell - 1) & 1 == 1 { "white" } else { "black" };
        if cell == empty {
            format!("that cell is empty (legal moves: {legal})")
        } else {
            format!(
                "that {colour} stone cannot reach the empty cell {empty} (legal moves: {legal})"
            )
        }
    })
}

/// Plays `list` from the puzzle's start, adding each board to `path`.
fn replay(list: &str, path: &mut Vec<Board>) -> Result<usize, String> {
    let mut board = parse(START)?;
    path.push(board);
    for word in list.split([',', ' ', '\t', '\r', '\n']).filter(|word| !word.is_empty()) {
        let illegal = |cause| format!("move {} ({word}) is illegal: {cause}", path.len());
        board = play(&board, word).map_err(illegal)?;
        path.push(board);
    }
    let moves = path.len() - 1;
    if board == parse(GOAL)? {
        Ok(moves)
    } else {
        Err("every move is legal, but the colours are not yet swapped".into())
    }
}

fn fail(status: i32, message: &str) -> ! {
    eprintln!("{message}");
    std::process::exit(status)
}

/// Does what the flags ask.
pub fn run(io: &mut Io) {
    let (show, words): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word == "--show");
    match words.first().map(String::as_str) {
        None => solve(io, draw),
        Some("--help" | "-h") => io.println(USAGE),
        Some("--replay") if words.len() == 1 => fail(2, &format!("no moves to replay\n{USAGE}")),
        Some("--replay") => {
            let mut path = Vec::new();
            let verdict = replay(&words[1..].join(" "), &mut path);
            if !show.is_empty() {
                draw(io, &path);
                io.flush();
            }
            let moves = verdict.unwrap_or_else(|cause| fail(1, &cause));
            writeln!(io, "all {moves} moves are legal, and the colours are swapped");
        }
        Some(word) => fail(2, &format!("unknown argument {word:?}\n{USAGE}")),
    }
}
