//! Solutions that import the prelude, and have names of their own that `goishi::contest` has too.

mod with_a_trait_and_a_point {
    use goishi::prelude::*;

    trait Search<T> {
        fn lower_bound(&self, value: &T) -> Option<usize>;
    }

    impl<T: Ord> Search<T> for [T] {
        fn lower_bound(&self, value: &T) -> Option<usize> {
            self.iter().position(|item| item >= value)
        }
    }

    mod plane {
        #[derive(PartialEq, Eq, PartialOrd, Ord)]
        pub struct Point(pub i64, pub i64);
        pub struct Grid(pub Vec<Point>);
    }
    use plane::*;

    impl Readable for Point {
        fn read_from(io: &mut Io) -> Self {
            Point(io.read(), io.read())
        }
    }

    #[test]
    fn compiles() {
        let Grid(points) = Grid(Io::from_reader("1 2 3 4".as_bytes()).read_vec(2));
        assert_eq!(points.lower_bound(&Point(2, 0)), Some(1));
    }
}

/// Two globs clash where a name that both have is used.
mod with_markers_and_macros_by_glob {
    mod reader {
        pub enum Usize1 {}
        pub enum Isize1 {}
        pub enum Bytes {}
        pub enum Chars {}
        macro_rules! input {
            ($($marker:ty),+) => { [$(std::any::type_name::<$marker>()),+] };
        }
        pub(crate) use input;
    }

    use goishi::prelude::*;
    use reader::*;
    use std::sync::atomic::*;

    #[test]
    fn compiles() {
        let names = input!(Usize1, Isize1, Bytes, Chars);
        assert!(names.iter().all(|name| name.contains("::reader::")));
        assert_eq!(AtomicU8::new(gcd(4, 6)).load(Ordering::SeqCst), 2);
    }
}

/// A second impl of a trait can take away the type that these leave to inference.
mod with_inferred_types {
    use goishi::prelude::*;

    type Mint = ModInt1000000007;

    #[test]
    fn compiles() {
        let terms = [1, 2, 3].map(Mint::new);
        assert!(Mint::new(6) == terms.iter().sum());
        assert_eq!(Mint::new(6), terms.iter().product());
        assert_eq!(Mint::new(6), 6.into());
        assert_eq!(Mint::new(0), Default::default());

        let mut tree = LazySegtree::<RangeAssign<Max<i32>>>::new(2);
        tree.apply_range(.., Some(4));
        assert_eq!(tree.prod(1..), 4);
        assert_eq!(Binomials::<Mint>::new(4).choose(4, "2".parse().unwrap()).val(), 6);
    }
}

/// A solution's own items come before those of a glob.
mod under_the_new_import {
    use goishi::contest::*;

    #[derive(Debug, PartialEq)]
    struct Point(i64);

    fn min(a: Point, b: Point) -> Point {
        Point(a.0.min(b.0))
    }

    #[test]
    fn compiles() {
        assert_eq!(min(Point(gcd(4, 6)), Point(3)), Point(2));
    }
}
