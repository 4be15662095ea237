fn solve(words: &mut std::str::SplitAsciiWhitespace) {
    let n: usize = words.next().unwrap().parse().unwrap();
    println!("{}", n);
}

fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let mut words = input.split_ascii_whitespace();
    let tests: usize = words.next().unwrap().parse().unwrap();
    for _ in 0..tests {
        solve(&mut words);
    }
}
