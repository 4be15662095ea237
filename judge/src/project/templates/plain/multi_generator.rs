//! Prints one random input of a few tests, given SEED and SIZE. The size starts at 1 and grows.

fn main() {
    let argument = |at| std::env::args().nth(at).unwrap().parse::<u64>().unwrap();
    let (mut state, size) = (argument(1), argument(2));
    let mut up_to = |most: u64| {
        state = (state ^ (state >> 29)).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1);
        1 + (state >> 32) % most
    };
    let tests = up_to(size.min(3));
    println!("{}", tests);
    for _ in 0..tests {
        let n = up_to(size);
        let numbers: Vec<_> = (0..n).map(|_| up_to(2 * size).to_string()).collect();
        println!("{}\n{}", n, numbers.join(" "));
    }
}
