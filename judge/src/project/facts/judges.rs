//! What is known of each online judge.

use super::crates;
use crate::base::edition::Edition::{self, E2021, E2024};
use crate::base::units::{GIB, KIB, MIB};
use crate::bundler::JudgeCrate;

/// The most source that a judge takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SourceLimit {
    Bytes(u64),
    Characters(u64),
}

impl SourceLimit {
    /// What `text` counts as. A browser sends each line break of a form as two characters.
    pub fn size_of(self, text: &str) -> u64 {
        let plain = match self {
            SourceLimit::Bytes(_) => text.len(),
            SourceLimit::Characters(_) => text.chars().count(),
        };
        (plain + text.matches('\n').count() - text.matches("\r\n").count()) as u64
    }

    /// The most that a text may count as, and the name of the unit.
    pub fn most(self) -> (u64, &'static str) {
        match self {
            SourceLimit::Bytes(most) => (most, "byte"),
            SourceLimit::Characters(most) => (most, "character"),
        }
    }
}

/// Who says so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// The judge's own pages or code.
    Own,
    /// A third party for the version of rustc, which is therefore a lower bound.
    Mixed,
    /// A third party for every figure.
    ThirdParty,
}

/// An online judge. What is `None` or empty is unknown.
#[derive(Debug, PartialEq)]
pub struct Judge {
    /// Its name in a header.
    pub key: &'static str,
    pub name: &'static str,
    domains: &'static [&'static str],
    /// What Virtual Judge calls it, where that is not its key.
    aliases: &'static [&'static str],
    pub source: Source,
    pub has_rust: bool,
    /// The 89 of rustc 1.89.
    pub rustc: Option<u32>,
    pub editions: &'static [Edition],
    pub flags: &'static str,
    pub c_flags: &'static str,
    pub crates: &'static [JudgeCrate],
    pub source_limit: Option<SourceLimit>,
    /// The bytes to keep a file of C within, where the judge's own limit is unknown.
    pub assumed_limit: Option<u64>,
    /// In bytes; `u64::MAX` is no limit.
    pub stack: Option<u64>,
    pub seconds_to_compile: Option<u64>,
    pub bans_obfuscation: bool,
    /// Whether its usual comparison ignores ASCII case.
    pub ignores_case: bool,
}

/// Stands in when the judge is not named or not known.
pub const OTHER: Judge = Judge {
    key: "none",
    name: "-",
    domains: &[],
    aliases: &[],
    source: Source::Own,
    has_rust: true,
    rustc: None,
    editions: &[],
    flags: "-O",
    c_flags: "-O2",
    crates: &[],
    source_limit: None,
    assumed_limit: None,
    stack: None,
    seconds_to_compile: None,
    bans_obfuscation: false,
    ignores_case: false,
};

const fn reported(key: &'static str, name: &'static str, domains: &'static [&str]) -> Judge {
    Judge { key, name, domains, source: Source::ThirdParty, ..OTHER }
}

const fn bytes(limit: u64) -> Option<SourceLimit> {
    Some(SourceLimit::Bytes(limit))
}

pub const JUDGES: &[Judge] = &[
    Judge {
        rustc: Some(89),
        editions: &[E2024],
        flags: "-O --cfg atcoder",
        source_limit: bytes(512 * KIB),
        stack: Some(GIB),
        crates: crates::ATCODER,
        ..reported("atcoder", "AtCoder", &["atcoder.jp"])
    },
    Judge {
        rustc: Some(89),
        editions: &[E2021, E2024],
        flags: "-O --cfg ONLINE_JUDGE",
        source_limit: bytes(64 * KIB),
        stack: Some(256 * MIB),
        bans_obfuscation: true,
        aliases: &["Gym"],
        ..reported(
            "codeforces",
            "Codeforces",
            &["codeforces.com", "codeforces.net", "codeforces.ml", "codeforc.es"],
        )
    },
    Judge {
        source: Source::Own,
        rustc: Some(94),
        editions: &[E2024],
        flags: "-C opt-level=3",
        source_limit: bytes(MIB),
        stack: Some(u64::MAX),
        seconds_to_compile: Some(30),
        aliases: &["Yosupo"],
        ..reported("library-checker", "Library Checker", &["yosupo.jp"])
    },
    Judge {
        source: Source::Mixed,
        rustc: Some(85),
        editions: &[E2021],
        flags: "-C opt-level=3 -C target-cpu=native",
        ignores_case: true,
        source_limit: bytes(128 * KIB),
        seconds_to_compile: Some(60),
        ..reported("kattis", "Kattis", &["kattis.com"])
    },
    Judge {
        rustc: Some(75),
        source_limit: bytes(128_000),
        ..reported("cses", "CSES", &["cses.fi"])
    },
    Judge { rustc: Some(79), aliases: &["Aizu"], ..reported("aoj", "AOJ", &["u-aizu.ac.jp"]) },
    Judge {
        rustc: Some(97),
        source_limit: bytes(131_072),
        ..reported("yukicoder", "yukicoder", &["yukicoder.me"])
    },
    Judge {
        source: Source::Own,
        rustc: Some(88),
        editions: &[E2024],
        aliases: &["洛谷", "%E6%B4%9B%E8%B0%B7"],
        ..reported("luogu", "Luogu", &["luogu.com.cn", "luogu.com", "luogu.org"])
    },
    Judge {
        source: Source::Mixed,
        rustc: Some(83),
        editions: &[E2021],
        source_limit: Some(SourceLimit::Characters(65_536)),
        stack: Some(u64::MAX),
        seconds_to_compile: Some(20),
        crates: crates::DMOJ,
        ..reported("dmoj", "DMOJ", &["dmoj.ca"])
    },
    Judge {
        rustc: Some(90),
        source_limit: Some(SourceLimit::Characters(100_000)),
        crates: crates::CODINGAME,
        ..reported("codingame", "CodinGame", &["codingame.com"])
    },
    Judge { source_limit: bytes(50_000), ..reported("codechef", "CodeChef", &["codechef.com"]) },
    Judge {
        rustc: Some(56),
        source_limit: bytes(50_000),
        ..reported("spoj", "SPOJ", &["spoj.com"])
    },
    Judge {
        source: Source::Mixed,
        rustc: Some(84),
        editions: &[E2021],
        flags: "-C opt-level=3",
        ..reported("qoj", "QOJ", &["qoj.ac", "ucup.ac"])
    },
    Judge {
        rustc: Some(75),
        aliases: &["URAL"],
        ..reported("timus", "Timus", &["timus.ru", "timus.online", "acm-judge.urfu.ru"])
    },
    Judge {
        rustc: Some(80),
        ..reported(
            "yandex",
            "Yandex",
            &["contest.yandex.ru", "contest2.yandex.ru", "contest.yandex.com"],
        )
    },
    Judge { rustc: Some(78), ..reported("eolymp", "eolymp", &["eolymp.com", "e-olymp.com"]) },
    Judge {
        source: Source::Own,
        source_limit: bytes(50 * KIB),
        aliases: &["UniversalOJ"],
        ..reported("uoj", "UOJ", &["uoj.ac"])
    },
    Judge {
        source: Source::Own,
        has_rust: false,
        c_flags: "-O0",
        assumed_limit: Some(64 * KIB),
        ..reported("poj", "POJ", &["poj.org"])
    },
    Judge {
        has_rust: false,
        source_limit: bytes(64 * KIB),
        ..reported("hdu", "HDU", &["hdu.edu.cn"])
    },
    Judge {
        source: Source::Own,
        has_rust: false,
        source_limit: bytes(102_400),
        aliases: &["Szkopuł"],
        ..reported("szkopul", "Szkopuł", &["szkopul.edu.pl"])
    },
    Judge { source: Source::Own, has_rust: false, ..reported("usaco", "USACO", &["usaco.org"]) },
    Judge { has_rust: false, ..reported("uva", "UVa", &["onlinejudge.org"]) },
    Judge { has_rust: false, ..reported("zoj", "ZOJ", &["zoj.pintia.cn", "acm.zju.edu.cn"]) },
    OTHER,
];

impl Judge {
    /// The judge with this key or name, however it is spaced and capitalised.
    pub fn named(name: &str) -> Option<&'static Judge> {
        let plain = |text: &str| text.replace([' ', '-', '_'], "").to_lowercase();
        let is_meant = |known: &&str| plain(known) == plain(name);
        JUDGES.iter().find(|judge| is_meant(&judge.key) || judge.aliases.iter().any(is_meant))
    }

    /// The judge that `url` leads to, also by way of Virtual Judge.
    pub fn of_url(url: &str) -> Option<&'static Judge> {
        let (host, path) = host_and_path(url);
        let is_under = |domain: &&str| host == *domain || host.ends_with(&format!(".{domain}"));
        if ["vjudge.net", "vjudge.net.cn"].iter().any(is_under) {
            return Judge::named(path.strip_prefix("problem/")?.split('-').next()?);
        }
        JUDGES.iter().find(|judge| judge.domains.iter().any(is_under))
    }

    pub fn is_known(&self) -> bool {
        self.key != OTHER.key
    }
}

/// A URL's host in lower case, and what follows it.
pub fn host_and_path(url: &str) -> (String, &str) {
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    let (host, path) = rest.split_once(['/', '?', '#']).unwrap_or((rest, ""));
    (
        host.rsplit('@')
            .next()
            .and_then(|host| host.split(':').next())
            .unwrap_or(host)
            .to_lowercase(),
        path,
    )
}

/// The newest edition that rustc 1.`minor` knows.
pub fn newest_edition(minor: u32) -> Edition {
    match minor {
        85.. => E2024,
        56.. => E2021,
        31.. => Edition::E2018,
        _ => Edition::E2015,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::facts::Facts;

    fn facts(header: &str) -> Facts {
        Facts::parse(header, "a.rs".as_ref()).unwrap()
    }

    #[test]
    fn a_line_break_counts_twice_however_it_is_stored() {
        let sizes = |text| {
            [SourceLimit::Bytes(1), SourceLimit::Characters(1)].map(|limit| limit.size_of(text))
        };
        assert_eq!(sizes("é\n\n"), [6, 5]);
        assert_eq!(sizes("é\r\n\n"), [6, 5]);
    }

    #[test]
    fn kattis_ignores_case_unless_a_header_asks_for_tokens() {
        for (stated, meant) in
            [("", "ignore-case"), ("float", "float ignore-case"), ("tokens", "tokens")]
        {
            let facts = facts(&format!("//! judge: kattis\n//! compare: {stated}"));
            assert_eq!(facts.comparison(), meant.parse().unwrap());
        }
    }

    #[test]
    fn the_manual_has_every_judge_and_crate() {
        let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/judges.md");
        let page = std::fs::read_to_string(page).unwrap().replace('\n', " ");
        for judge in JUDGES.iter().filter(|judge| judge.is_known()) {
            assert!(page.contains(&format!("| `{}` |", judge.key)), "{}", judge.key);
            for JudgeCrate { name, version, .. } in judge.crates {
                assert!(page.contains(&format!("{name} {version}")), "{name}");
            }
        }
    }

    #[test]
    fn only_the_host_names_the_judge() {
        let key = |url| Judge::of_url(url).map(|judge| judge.key);
        assert_eq!(key("https://m1.Codeforces.com:443/contest/1/problem/A"), Some("codeforces"));
        assert_eq!(key("www.spoj.com/problems/TEST"), Some("spoj"));
        assert_eq!(key("https://vjudge.net/problem/POJ-2697"), Some("poj"));
        assert_eq!(key("https://example.org/atcoder.jp"), None);
        assert_eq!(key("https://notatcoder.jp/"), None);
    }

    #[test]
    fn mirrors_and_virtual_judge_lead_to_the_judge() {
        for (url, key) in [
            ("https://codeforces.net/contest/1742/problem/A", "codeforces"),
            ("https://m2.codeforces.ml/contest/1742/problem/A", "codeforces"),
            ("https://codeforc.es/problemset/problem/1742/A", "codeforces"),
            ("https://old.yosupo.jp/problem/aplusb", "library-checker"),
            ("https://vjudge.net/problem/Gym-104976A", "codeforces"),
            ("https://vjudge.net.cn/problem/Aizu-ALDS1_1_A", "aoj"),
            ("https://vjudge.net/problem/Yosupo-aplusb", "library-checker"),
            ("https://vjudge.net/problem/洛谷-P1001", "luogu"),
            ("https://vjudge.net/problem/%E6%B4%9B%E8%B0%B7-P1001#author=x", "luogu"),
            ("https://vjudge.net/problem/UVA-100", "uva"),
            ("https://contest.ucup.ac/contest/1/problem/2", "qoj"),
            ("https://timus.online/problem.aspx?space=1&num=1000", "timus"),
            ("https://contest2.yandex.ru/contest/3/problems/A", "yandex"),
            ("https://acm.hdu.edu.cn/showproblem.php?pid=1000", "hdu"),
            ("https://acm.timus.ru/problem.aspx?space=1&num=1000", "timus"),
        ] {
            assert_eq!(Judge::of_url(url).map(|judge| judge.key), Some(key), "{url}");
        }
    }

    #[test]
    fn an_old_compiler_lowers_the_edition() {
        let edition = |judge, own| facts(&format!("//! judge: {judge}")).edition_for(own);
        assert_eq!(edition("cses\n//! rust-version: 1.85", E2024), E2024);
        assert_eq!(edition("atcoder\n//! rust-version: 1.70.0", E2024), E2021);
        assert_eq!(edition("CSES", E2024), E2021);
        assert_eq!(edition("codeforces", E2021), E2021);
        assert_eq!(edition("Library Checker", E2021), E2024);
        assert_eq!(edition("none", Edition::E2018), Edition::E2018);
    }
}
