//! std's collections and sorts, closures behind pointers, statics and the clock.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap, VecDeque};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

static NAMES: [&str; 3] = ["zero", "one", "two"];
static STEPS: [fn(u64) -> u64; 2] = [|x| x / 2, |x| 3 * x + 1];
static LOG: LazyLock<Mutex<Vec<u64>>> = LazyLock::new(Mutex::default);

fn main() {
    let start = Instant::now();
    let seed = std::io::read_to_string(std::io::stdin()).unwrap().len() as u64;
    let next = |x: &u64| Some(x.wrapping_mul(6364136223846793005).wrapping_add(1));
    let values = std::iter::successors(Some(seed), next).map(|x| x >> 50);
    let mut values: Vec<u64> = values.take(20_000).collect();

    let mut counts = HashMap::new();
    let mut ordered = BTreeMap::new();
    for &value in &values {
        *counts.entry(value.to_string()).or_insert(0) += 1;
        if ordered.remove(&value).is_none() {
            ordered.insert(value, NAMES[value as usize % 3]);
        }
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(word, count)| (Reverse(*count), word.clone()));
    println!("{:?} {:?}", &counts[..5], ordered.range(100..120).collect::<Vec<_>>());

    let mut heap: BinaryHeap<_> = values.iter().copied().collect();
    let mut queue: VecDeque<_> = std::iter::from_fn(|| heap.pop()).step_by(999).collect();
    queue.rotate_left(3);
    values.sort_unstable();
    let steps: [Box<dyn Fn(u64) -> u64>; 2] =
        [Box::new(move |x| x + seed), Box::new(|x| STEPS[x as usize % 2](x))];
    for (value, step) in values.iter().step_by(777).zip(steps.iter().cycle()) {
        LOG.lock().unwrap().push(step(*value));
    }
    println!("{queue:?} {:?}", LOG.lock().unwrap());

    while start.elapsed() < Duration::from_millis(20) {}
    println!("{}", SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() > 1 << 30);
}
