//! Floats and 128-bit integers, read, worked with and printed.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut product = 1u128;
    for x in input.split_whitespace().filter_map(|word| word.parse::<f64>().ok()) {
        println!("{x} {:.10} {:e} {:?}", x / 3.0, x * 0.1 + 0.2, (x as f32).sqrt());
        println!("{} {} {} {}", x.round(), x.max(0.5), x as i32, x.powi(2) as u64);
        println!("{:.9} {:.9} {:.9}", (x % 7.0).sin(), x.abs().ln(), x.atan2(2.0).exp().cbrt());
        product = product.wrapping_mul(x.to_bits().into()).wrapping_add(12345);
        let signed = product as i128;
        println!("{product} {} {} {}", product % 1_000_000_007, signed / -99, signed as f64);
    }
}
