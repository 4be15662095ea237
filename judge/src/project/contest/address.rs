//! What a URL says of a problem: its contest, its letter, and which problem it is.

use super::{contest_name, letter};
use crate::project::facts::{Judge, host_and_path};

/// The judges whose `.../problem/ID` means the same problem in every contest and on every host.
const GLOBAL_IDS: [&str; 9] =
    ["codechef", "dmoj", "kattis", "library-checker", "luogu", "poj", "qoj", "spoj", "uoj"];

/// What a URL tells. The address of a contest has only `contest`.
#[derive(Debug, Default, PartialEq)]
pub struct Address {
    pub contest: Option<String>,
    pub letter: Option<String>,
    /// The same for every address of one problem, and for no other's.
    pub problem: Option<String>,
}

impl Address {
    pub fn parse(url: &str) -> Address {
        let (host, path) = host_and_path(url);
        let path = path.to_lowercase();
        let parts: Vec<_> =
            path.split(['/', '?', '#', '&']).filter(|part| !part.is_empty()).collect();
        let judge = Judge::of_url(url).map(|judge| judge.key);
        match (judge, &parts[..]) {
            (Some(judge), ["problem", id, ..]) if host.contains("vjudge") => mirrored(judge, id),
            (Some("codeforces"), _) => codeforces(&parts),
            (Some("atcoder"), _) => {
                atcoder(after(&parts, &["contests"]), after(&parts, &["tasks"]))
            }
            (Some("timus"), _) => timus(&parts),
            _ => elsewhere(judge, &host, &parts),
        }
    }

    /// Whether it is the page of one problem, as far as it shows.
    pub fn is_of_problem(&self) -> bool {
        self.problem.is_some() || self.letter.is_some()
    }

    /// The address of a problem, on the judges where its contest's `url` and its letter tell it.
    pub fn of_letter(url: &str, letter: &str) -> Option<String> {
        let (host, path) = host_and_path(url);
        let parts: Vec<_> = path.split(['/', '?', '#']).collect();
        let at = parts.iter().position(|part| ["contest", "contests", "gym"].contains(part))?;
        let contest = parts.get(at + 1).filter(|contest| !contest.is_empty())?;
        let base = format!("https://{host}/{}", parts[..=at + 1].join("/"));
        match Judge::of_url(url)?.key {
            "codeforces" => Some(format!("{base}/problem/{}", letter.to_uppercase())),
            "atcoder" => Some(format!("{base}/tasks/{}_{letter}", contest.replace('-', "_"))),
            "yandex" => Some(format!("{base}/problems/{}/", letter.to_uppercase())),
            _ => None,
        }
    }

    /// `url` without what never changes its page: the scheme, the mirror, the language, a last `/`.
    pub fn plain(url: &str) -> String {
        let (host, path) = host_and_path(url);
        let is_language = |part: &str| part.starts_with("lang=") || part.starts_with("locale=");
        let parts =
            path.split(['/', '?', '&']).filter(|part| !part.is_empty() && !is_language(part));
        let site = Judge::of_url(url).map_or(host.trim_start_matches("www."), |judge| judge.key);
        [site].into_iter().chain(parts).collect::<Vec<_>>().join("/")
    }
}

/// The part that follows one of `marks`.
fn after<'a>(parts: &[&'a str], marks: &[&str]) -> Option<&'a str> {
    let pair = parts.windows(2).find(|pair| marks.contains(&pair[0]));
    pair.map(|pair| pair[1])
        .filter(|part| !part.starts_with("lang=") && !part.starts_with("locale="))
}

fn codeforces(parts: &[&str]) -> Address {
    match parts {
        ["problemset", "problem" | "gymproblem", number, index, ..] => {
            numbered(number, Some(index))
        }
        _ => match after(parts, &["contest", "contests", "gym"]) {
            Some(number) => numbered(number, after(parts, &["problem"])),
            None => Address::default(),
        },
    }
}

/// A problem of Codeforces, whose contests and gyms share one run of numbers.
fn numbered(number: &str, index: Option<&str>) -> Address {
    Address {
        contest: contest_name(&format!("cf{number}")),
        letter: index.and_then(letter),
        problem: index.map(|index| format!("codeforces {number} {index}")),
    }
}

fn atcoder(contest: Option<&str>, task: Option<&str>) -> Address {
    let contest = contest.and_then(contest_name);
    // A task that two contests share is named after one, and has another letter in the other.
    let own_letter = || letter(task?.strip_prefix(contest.as_deref()?)?.strip_prefix('_')?);
    Address { letter: own_letter(), problem: task.map(|task| format!("atcoder {task}")), contest }
}

/// Timus's `problem.aspx?space=1&num=1000`, where any space but the first is a contest.
fn timus(parts: &[&str]) -> Address {
    let value = |key: &str| parts.iter().find_map(|part| part.strip_prefix(key));
    let of_contest = value("id=").filter(|_| parts.first() == Some(&"contest.aspx"));
    let space = value("space=").or(of_contest).filter(|space| *space != "1");
    let number = value("num=");
    let problem = |number| match space {
        Some(space) => format!("timus {space} {number}"),
        None => format!("timus {number}"),
    };
    let nth_letter = || ('a'..='z').nth(number?.parse::<usize>().ok()?.checked_sub(1)?);
    Address {
        contest: space.and_then(|space| contest_name(&format!("timus {space}"))),
        letter: space.and(nth_letter()).map(String::from),
        problem: number.map(problem),
    }
}

/// Virtual Judge's `JUDGE-ID`.
fn mirrored(judge: &str, name: &str) -> Address {
    let id = name.split_once('-').map_or(name, |(_, id)| id);
    match (judge, id.find(|c: char| !c.is_ascii_digit())) {
        ("codeforces", Some(end @ 1..)) => numbered(&id[..end], Some(&id[end..])),
        ("atcoder", _) => atcoder(id.rsplit_once('_').map(|(contest, _)| contest), Some(id)),
        _ => Address { problem: Some(format!("{judge} {id}")), ..Address::default() },
    }
}

fn elsewhere(judge: Option<&str>, host: &str, parts: &[&str]) -> Address {
    let site = judge.or(host.trim_start_matches("www.").split('.').next()).unwrap_or_default();
    let contest = after(parts, &["contest", "contests"])
        .filter(|id| !id.contains(['.', '=']) && !id.starts_with("problem"));
    let id = after(parts, &["problem", "problems"]).map(|id| id.trim_start_matches("id="));
    // In a contest, `problem/A` is a letter and no identifier.
    let letter = id.and_then(letter).filter(|_| contest.is_some() && site != "luogu");
    let global = id.filter(|_| GLOBAL_IDS.contains(&site) && letter.is_none());
    Address {
        contest: contest.and_then(|id| contest_name(&format!("{site} {id}"))),
        letter,
        problem: global.map(|id| format!("{site} {id}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each line is one problem.
    const PROBLEMS: [&[&str]; 11] = [
        &[
            "https://codeforces.com/contest/1742/problem/A",
            "http://m1.codeforces.com/contest/1742/problem/a/?locale=ru",
            "codeforces.com/problemset/problem/1742/A",
            "https://vjudge.net/problem/CodeForces-1742A#author=x",
        ],
        &["https://codeforces.com/contest/1742/problem/A1"],
        &["https://codeforces.com/contest/174/problem/A"],
        &[
            "https://codeforces.com/gym/100001/problem/B",
            "https://codeforces.com/problemset/gymProblem/100001/B",
        ],
        &[
            "https://atcoder.jp/contests/arc058/tasks/arc058_a",
            "https://atcoder.jp/contests/abc042/tasks/arc058_a?lang=en",
            "https://vjudge.net/problem/AtCoder-arc058_a",
        ],
        &["https://atcoder.jp/contests/abc042/tasks/abc042_a"],
        &[
            "https://open.kattis.com/problems/hello",
            "https://nus.kattis.com/contests/x/problems/hello",
        ],
        &["http://poj.org/problem?id=2697&lang=zh-CN", "https://vjudge.net/problem/POJ-2697"],
        &["http://poj.org/problem?id=2698"],
        &["https://qoj.ac/problem/77", "https://contest.ucup.ac/contest/5/problem/77?v=1"],
        &[
            "https://acm.timus.ru/problem.aspx?space=1&num=1000",
            "https://timus.online/problem.aspx?num=1000&locale=en",
            "https://vjudge.net/problem/URAL-1000",
        ],
    ];

    #[test]
    fn addresses_agree_exactly_when_their_problem_does() {
        let urls =
            || (0..).zip(PROBLEMS).flat_map(|(n, urls)| urls.iter().map(move |url| (n, url)));
        for (first, a) in urls() {
            for (second, b) in urls() {
                let [a_id, b_id] = [a, b].map(|url| Address::parse(url).problem.expect(url));
                assert_eq!(a_id == b_id, first == second, "{a} and {b}");
            }
        }
    }

    #[test]
    fn reads_the_contest_and_the_letter() {
        for (url, contest, letter) in [
            ("https://codeforces.com/problemset/problem/1742/E2", Some("cf1742"), Some("e2")),
            ("https://codeforces.com/group/x/contest/9/problem/B", Some("cf9"), Some("b")),
            ("https://codeforces.com/contest/1742", Some("cf1742"), None),
            ("https://atcoder.jp/contests/a-b/tasks/a_b_c", Some("a_b"), Some("c")),
            ("https://atcoder.jp/contests/abc042/tasks/arc058_a", Some("abc042"), None),
            ("https://vjudge.net/contest/77#problem/C", Some("vjudge_77"), Some("c")),
            ("https://contest.ucup.ac/contest/5/problem/77", Some("qoj_5"), None),
            ("https://contest2.yandex.ru/contest/3/problems/B/", Some("yandex_3"), Some("b")),
            ("https://acm-judge.urfu.ru/problem.aspx?space=9&num=2", Some("timus_9"), Some("b")),
            ("https://example.org/contest/problem?cid=1", None, None),
            ("https://cses.fi/problemset/task/1068", None, None),
            ("", None, None),
        ] {
            let address = Address::parse(url);
            assert_eq!(
                (address.contest.as_deref(), address.letter.as_deref()),
                (contest, letter),
                "{url}"
            );
        }
    }

    #[test]
    fn a_letter_s_address_leads_back_to_it() {
        for url in [
            "codeforces.com/gym/100001/",
            "https://atcoder.jp/contests/a-b/tasks",
            "contest2.yandex.ru/contest/3/enter",
        ] {
            let address = Address::parse(&Address::of_letter(url, "d").unwrap());
            assert_eq!(address.contest, Address::parse(url).contest);
            assert_eq!(address.letter.as_deref(), Some("d"));
        }
    }
}
