use super::*;
use crate::random::Rng;
use std::fmt::Debug;

/// Checks that `ranking` numbers exactly `states`, in their order.
fn assert_numbers<R: Ranking>(ranking: &R, states: impl IntoIterator<Item = R::State>)
where
    R::State: PartialEq + Debug,
{
    let mut count = 0;
    for state in states {
        assert_eq!(ranking.rank(&state), count, "{state:?}");
        assert_eq!(ranking.unrank(count), state);
        count += 1;
    }
    assert_eq!(ranking.count(), count);
}

/// Checks the round trip at both ends of a space too large to list, and at random ranks.
fn assert_round_trips<R: Ranking>(ranking: &R) {
    let (mut rng, count) = (Rng::new(1), ranking.count());
    for rank in (0..200).map(|_| rng.below(count)).chain([0, count - 1]) {
        assert_eq!(ranking.rank(&ranking.unrank(rank)), rank);
    }
}

fn masks(n: usize, k: usize) -> Vec<u64> {
    (0..1u64 << n).filter(|set| set.count_ones() as usize == k).collect()
}

/// Every two-colour board, in increasing order.
fn boards(cells: usize, [first, second]: [usize; 2]) -> Vec<[u64; 2]> {
    let seconds = masks(cells, second);
    let beside = |a: u64| seconds.iter().filter(move |&&b| a & b == 0).map(move |&b| [a, b]);
    masks(cells, first).into_iter().flat_map(beside).collect()
}

#[test]
fn subsets_are_ranked_in_increasing_order() {
    for n in [0, 1, 5, 9, 17] {
        for k in 0..=n {
            assert_numbers(&Subsets::new(n, k), masks(n, k));
        }
    }
    let pairs = (0..64).flat_map(|high| (0..high).map(move |low| 1 << high | 1 << low));
    assert_numbers(&Subsets::new(64, 2), pairs);
    assert_numbers(&Subsets::new(64, 64), [u64::MAX]);
}

#[test]
fn the_board_game_has_1820_times_495_boards() {
    let ranking = Placements::new(16, [4, 4]);
    assert_eq!(ranking.count(), 1820 * 495);
    assert_numbers(&ranking, boards(16, [4, 4]));
}

#[test]
fn the_stone_swap_has_218_790_boards() {
    let ranking = Placements::new(17, [1, 8]);
    assert_eq!(ranking.count(), 218_790);
    assert_numbers(&ranking, boards(17, [1, 8]));
}

#[test]
fn placements_take_any_number_of_colours() {
    assert_numbers(&Placements::new(3, []), [[]]);
    assert_numbers(&Placements::new(64, [64, 0]), [[u64::MAX, 0]]);
    for third in 0..=3 {
        let complete = |[a, b]: [u64; 2]| {
            masks(7, third).into_iter().filter(move |c| (a | b) & c == 0).map(move |c| [a, b, c])
        };
        let all = boards(7, [2, 2]).into_iter().flat_map(complete);
        assert_numbers(&Placements::new(7, [2, 2, third]), all);
    }
}

#[test]
#[cfg(target_pointer_width = "64")]
fn large_spaces_round_trip() {
    assert_eq!(Subsets::new(64, 32).count(), 1_832_624_140_942_590_534);
    assert_round_trips(&Subsets::new(64, 32));
    assert_round_trips(&Placements::new(64, [3, 4, 5]));
    assert_round_trips(&Placements::new(64, [60, 1, 3]));
}

#[test]
#[should_panic(expected = "too many states")]
fn too_many_placements_are_refused() {
    Placements::new(64, [16, 16]);
}

#[test]
#[should_panic(expected = "cannot place [3, 3] on 5 cells")]
fn too_many_stones_are_refused() {
    Placements::new(5, [3, 3]);
}

#[test]
fn boards_are_spelt_as_they_are_parsed() {
    let ranking = Placements::new(5, [1, 2]);
    let parse = |text: &str| ranking.parse(text, ['○', '●'], '.');
    for board in boards(5, [1, 2]) {
        assert_eq!(parse(&ranking.spell(&board, ['○', '●'], '.')), Ok(board));
    }
    assert_eq!(parse("○●●.x").unwrap_err(), "has the unknown character 'x'");
    assert_eq!(parse("○●●.").unwrap_err(), "has 4 cells, not 5");
    assert_eq!(parse("○●●●.").unwrap_err(), "has 3 of '●', not 2");
}

#[test]
fn a_product_pairs_two_spaces() {
    let pairs = masks(5, 2).into_iter().flat_map(|set| (3..7).map(move |number| (set, number)));
    assert_numbers(&Product::new(Subsets::new(5, 2), 3..7), pairs);
    assert_numbers(&Product::new(0..3, 4..4), []);
    assert_round_trips(&Product::new(0..usize::MAX / 3, 0..3));
}

#[test]
#[should_panic(expected = "too many states")]
fn too_large_a_product_is_refused() {
    Product::new(0..usize::MAX / 3 + 1, 0..3);
}

/// Every array with each digit below its radix, in lexicographic order.
fn arrays<const N: usize>(radices: [usize; N]) -> Vec<[u8; N]> {
    (0..N).fold(vec![[0; N]], |arrays, place| {
        let with = |mut array: [u8; N]| {
            (0..radices[place]).map(move |digit| {
                array[place] = digit as u8;
                array
            })
        };
        arrays.into_iter().flat_map(with).collect()
    })
}

#[test]
fn mixed_radix_is_lexicographic() {
    assert_numbers(&MixedRadix::new([3, 1, 256, 2]), arrays([3, 1, 256, 2]));
    assert_numbers(&MixedRadix::new([]), arrays([]));
    assert_numbers(&MixedRadix::<usize, 3>::new([usize::MAX, 2, 0]), []);
    assert_round_trips(&MixedRadix::<i32, 3>::new([1000, 70_000, 7]));
}

#[test]
#[should_panic(expected = "the radix 257 is too big for u8")]
fn a_digit_too_big_for_its_type_is_refused() {
    MixedRadix::<u8, 2>::new([2, 257]);
}

#[test]
#[should_panic(expected = "too many states")]
fn too_many_digits_are_refused() {
    MixedRadix::<u8, 64>::new([2; 64]);
}

#[test]
fn permutations_whole_partial_and_padded_are_lexicographic() {
    fn check<const K: usize>(n: usize) {
        let valid = |row: &[u8; K]| {
            (0..K).all(|i| !row[..i].contains(&row[i]) && (i < n || usize::from(row[i]) == i))
        };
        let rows = arrays([n.max(K); K]).into_iter().filter(valid);
        assert_numbers(&Permutations::<K>::new(n), rows);
    }
    for n in 0..=6 {
        check::<0>(n);
        check::<5>(n);
    }
    check::<3>(16);
    check::<3>(17);
    check::<2>(64);
    assert_round_trips(&Permutations::<12>::new(12));
    assert_round_trips(&Permutations::<64>::new(9));
    #[cfg(target_pointer_width = "64")]
    assert_round_trips(&Permutations::<20>::new(20));
}

#[test]
#[should_panic(expected = "too many states")]
fn too_many_permutations_are_refused() {
    Permutations::<21>::new(21);
}

#[test]
#[cfg(debug_assertions)]
fn a_state_from_outside_is_caught() {
    use std::panic::catch_unwind;
    for board in [[0b11, 0b100], [0b1, 0b1], [0b1, 0b1000]] {
        assert!(catch_unwind(|| Placements::new(3, [1, 1]).rank(&board)).is_err());
    }
    for row in [[1, 1], [0, 3]] {
        assert!(catch_unwind(|| Permutations::new(3).rank(&row)).is_err());
    }
    assert!(catch_unwind(|| MixedRadix::new([2, 2]).rank(&[0, -1])).is_err());
    assert!(catch_unwind(|| (1..3).rank(&3)).is_err());
}
