//! Where lines end, and whether a statement carries on past the end of one.

use cgt_syntax::{Error, is_unfinished, lines, parse_statements};

const LINE_ENDS: [&str; 8] =
    ["\n", "\r", "\r\n", "\u{b}", "\u{c}", "\u{85}", "\u{2028}", "\u{2029}"];

/// The text of each statement, or `error`.
fn statements(text: &str) -> Vec<&str> {
    parse_statements(text).map(|read| read.map_or("error", |s| &text[s.span.range()])).collect()
}

fn first_error(text: &str) -> Error {
    parse_statements(text).find_map(Result::err).unwrap()
}

#[test]
fn every_line_end_ends_comments_and_statements() {
    for end in LINE_ENDS {
        let cases: [(&str, &[&str]); 7] = [
            ("// one\n2", &["2"]),
            ("1 // one\n-1", &["1", "-1"]),
            ("1 // one\nlet a = 2\na\n-1", &["1", "let a = 2", "a", "-1"]),
            ("1 +\n2\n<0 |\n*>\n3", &["1 +\n2", "<0 |\n*>", "3"]),
            ("{0|1\n2\n3", &["error", "2", "3"]),
            ("\"open\n2", &["error", "2"]),
            ("1 \\\n2", &["error", "2"]),
        ];
        for (text, expected) in cases {
            let text = text.replace('\n', end);
            let expected: Vec<_> = expected.iter().map(|s| s.replace('\n', end)).collect();
            assert_eq!(statements(&text), expected, "{text:?}");
        }
    }
}

#[test]
fn every_line_end_ends_a_doc_comment() {
    for end in LINE_ENDS {
        let text = "/// Lost\n\n/// One\n/// two\nclaim a: p /// not this\n1\n/// Three\n  2";
        let text = text.replace('\n', end);
        let docs: Vec<_> = parse_statements(&text).map(|s| s.unwrap().doc).collect();
        assert_eq!(docs, ["One\ntwo", "", "Three"], "{end:?}");
    }
}

#[test]
fn errors_read_alike_with_every_line_end() {
    // The lines are of odd length with CRLF, so some CRLF lies across each kind of boundary.
    let long = "1\n".repeat(3000) + "2 + ?\n3";
    for (text, position) in [("1\n\n2 + ?\n3", (3, 5)), ("1\n\"ab\n3", (2, 1)), (&long, (3001, 5))]
    {
        let expected = first_error(text).render(&text.into());
        for end in LINE_ENDS {
            let other = text.replace('\n', end);
            let (error, source) = (first_error(&other), other[..].into());
            assert_eq!(error.position(&source), position, "{end:?}");
            assert_eq!(error.render(&source), expected, "{end:?}");
            assert!(lines(&other).eq(text.lines()));
        }
    }
}

#[test]
fn rare_line_ends_may_still_lie_within_a_statement() {
    for text in ["1\u{c}- 2", "let\u{b}a\u{b}= 1", "use\u{c}haff", "\\uparrow\u{c}\\ast"] {
        assert_eq!(statements(text), [text]);
    }
    for end in ["\u{b}", "\u{c}", "\u{85}", "\u{2028}", "\u{2029}"] {
        let text = format!("claim \"a{end}b\": p");
        assert_eq!(statements(&text), [&text]);
    }
}

#[test]
fn a_text_is_unfinished_if_a_new_line_would_join_its_last_statement() {
    let unfinished = [
        ("<0 |", "*>"),
        ("<0 | *", ">"),
        ("⟨0 | *", "⟩"),
        ("^<", "2>"),
        ("\\left\\{0 \\mid \\ast", "\\right\\}"),
        ("f(\"a//b\"", ")"),
        ("1; [2", "]"),
        ("1\n2 + // more", "3"),
        ("1 ≤", "2"),
        ("1 >", "2"),
        ("p \\land", "q"),
        ("forall n in", "1..: p"),
        ("1\u{c}<0 | *", ">"),
    ];
    for (text, rest) in unfinished {
        assert!(is_unfinished(text), "{text}");
        let whole = format!("{text}\n{rest}");
        assert!(!is_unfinished(&whole), "{whole}");
        assert!(statements(&whole).last().unwrap().contains('\n'), "{whole}");
    }
    let finished =
        ["", "// {", "*", "^", "^<2>", "<0|1>", "1..", "“(”", "1 +;", "f(1;", "{0|1\n2", "1)"];
    for text in finished {
        assert!(!is_unfinished(text), "{text}");
        assert_eq!(statements(&format!("{text}\n7")).last(), Some(&"7"), "{text}");
    }
}
