//! Removes typography, markup and comments.
//!
//! Each character becomes exactly one, so a place in the result is a place in the original.

use super::cell;
use crate::work::Pace;

const BREAKS: [char; 2] = ['\r', '\n'];
/// Markup that stands for a space.
const SPACES: [&str; 7] = ["\\hline", "&nbsp;", "(K)", "(P)", "(k)", "(p)", "*/"];

/// Only known tags go, so that a cell such as `<NA>` is refused and does not vanish.
const TAGS: &str = "b br code div em i p pre span strong table tbody td th thead tr";

/// The bytes that may start markup or a comment, as a table that is quick to scan with.
static SPECIAL: [bool; 256] = {
    let (mut table, mut bytes) = ([false; 256], b"\r\n\\&(/*#<>\x1b".as_slice());
    while let [byte, rest @ ..] = bytes {
        table[*byte as usize] = true;
        bytes = rest;
    }
    table
};

/// A whole grid may be one line, so the scan of plain text also stops after this many bytes.
const STRETCH: usize = 1 << 15;

/// The text, and where in it the first skipped comment with a digit stood.
type Cleaned = (String, Option<usize>);

/// Keeps either the `comments` or the rest. With `margin`, a `#` that starts a line is no wall.
pub async fn clean(text: &str, comments: bool, margin: bool, pace: &Pace) -> Cleaned {
    let folded = if text.is_ascii() { None } else { Some(fold_all(text, pace).await) };
    let text = folded.as_deref().unwrap_or(text);
    let (mut rest, mut out) = (text, String::with_capacity(text.len()));
    // `after_comment` is the length of the text after the latest comment.
    let (mut after_comment, mut skipped, mut in_table) = (usize::MAX, None, false);
    let mut quotes = Quotes::default();
    while !rest.is_empty() {
        let (stop, in_comment) = (next_stop(rest), rest.len() > after_comment);
        let (len, last) = if stop > 0 {
            (stop, None)
        } else if let Some(marker) = comment_marker(&out, rest, margin)
            && !quotes.hold(&out, rest)
        {
            let end = || if rest.starts_with("/*") { rest.find("*/") } else { rest.find(BREAKS) };
            let len = if in_comment { marker } else { end().unwrap_or(rest.len()) };
            after_comment = after_comment.min(rest.len() - len);
            // After code on its line, `// 2` may be a division or an expected answer.
            let is_read = comments && starts_line(&text[..text.len() - rest.len()]);
            let has_digit = !is_read && rest[..len].contains(char::is_numeric);
            skipped = skipped.or(has_digit.then_some(out.len()));
            (if is_read { marker } else { len }, Some(' '))
        } else {
            markup(&out, rest, &mut in_table)
        };
        let (piece, is_kept) = (&rest[..len], in_comment == comments || rest.starts_with(BREAKS));
        // Markup that ends a line adds nothing just before a real line break.
        let is_double = !in_table && !piece.starts_with(BREAKS) && rest[len..].starts_with(BREAKS);
        let blank = || piece.chars().skip(1).map(|_| ' ');
        match last {
            None if is_kept && in_table => out.push_str(&piece.replace('\t', " ")),
            None if is_kept => out.push_str(piece),
            Some(last) if is_kept && !(is_double && last == '\n') => {
                out.extend(blank().chain([last]));
            }
            _ => out.extend(blank().chain([' '])),
        }
        rest = &rest[len..];
        pace.spend(len).await;
    }
    (out, skipped)
}

/// The first ASCII byte that may start markup or that lies a [`STRETCH`] in, or else the end.
fn next_stop(text: &str) -> usize {
    let (near, far) = text.as_bytes().split_at(text.len().min(STRETCH));
    let special = near.iter().position(|&byte| SPECIAL[usize::from(byte)]);
    special.or_else(|| Some(STRETCH + far.iter().position(u8::is_ascii)?)).unwrap_or(text.len())
}

/// The plain form of a typographic or full-width character.
pub fn fold(c: char) -> char {
    match c {
        '\0'..='\x7f' => c,
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '‐'..='―' | '−' | '﹣' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '│' | '┃' | '║' => '|',
        '─'..='╿' => '=',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// An unusual space that may group thousands becomes a no-break space, which separates no cells.
async fn fold_all(text: &str, pace: &Pace) -> String {
    let groups = |at: usize, c: char| {
        text[..at].ends_with(|c: char| c.is_ascii_digit())
            && cell::digits(&text[at + c.len_utf8()..]) == 3
    };
    let fold = |(at, c)| match fold(c) {
        ' ' if c != ' ' && groups(at, c) => '\u{a0}',
        plain => plain,
    };
    let (mut out, mut chars) = (String::with_capacity(text.len()), text.char_indices());
    while !chars.as_str().is_empty() {
        out.extend(chars.by_ref().take(1000).map(fold));
        pace.spend(1000).await;
    }
    out
}

/// The length of the marker of a comment that starts `rest`.
fn comment_marker(before: &str, rest: &str, margin: bool) -> Option<usize> {
    match rest.as_bytes() {
        [b'/', b'/', ..] if before.ends_with(':') => None,
        [b'/', b'/', b'/', ..] => Some(3),
        [b'/', b'/' | b'*', ..] => Some(2),
        [b'#', b' ' | b'\r' | b'\n', ..] if margin && starts_line(before) => Some(1),
        [b'#', b' ', ..] => {
            (is_comment(before, &rest[1..]) && !is_in_label(before, rest)).then_some(1)
        }
        _ => None,
    }
}

/// Follows the quotation marks of the cleaned text, so that `"Room # A",1,2` has no comment in it.
#[derive(Default)]
struct Quotes {
    seen: usize,
    is_open: bool,
}

impl Quotes {
    /// Whether a pair of them on one line holds the place between `before` and `rest`.
    fn hold(&mut self, before: &str, rest: &str) -> bool {
        for &byte in &before.as_bytes()[self.seen..] {
            self.is_open = byte != b'\n' && self.is_open != (byte == b'"');
        }
        self.seen = before.len();
        self.is_open && rest.bytes().take(200).find(|byte| b"\"\r\n".contains(byte)) == Some(b'"')
    }
}

/// Whether `rest` starts with the `#` of a row such as `Room # A,1,2`.
fn is_in_label(before: &str, rest: &str) -> bool {
    let near = &rest.as_bytes()[..rest.len().min(60)];
    let delimiter = near.iter().position(|byte| b",;\t\r\n".contains(byte)).unwrap_or(0);
    last_byte(before, b" ").is_some_and(|byte| byte.is_ascii_alphabetic())
        && matches!(near[delimiter..], [b',' | b';' | b'\t', b'-' | b'0'..=b'9', ..])
}

/// `#` is a wall, unless it follows a bracketed row or is followed by one, or by a word.
pub fn is_comment(before: &str, after: &str) -> bool {
    let after = after.trim_start_matches(' ');
    let word = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    matches!(last_byte(before, b", "), Some(b']' | b'}'))
        || after.starts_with(['[', '{'])
        || !word.is_empty() && !cell::is_wall(word)
}

/// The last byte that is not one of `skipped`. Looking far back could make cleaning quadratic.
fn last_byte(text: &str, skipped: &[u8]) -> Option<u8> {
    text.bytes().rev().take(40).find(|byte| !skipped.contains(byte))
}

fn starts_line(before: &str) -> bool {
    matches!(last_byte(before, b" \t"), None | Some(b'\n'))
}

/// The length of the markup that starts `rest`, and the character that takes its place, if any.
/// In an HTML or LaTeX table, only markup ends a row.
fn markup(before: &str, rest: &str, in_table: &mut bool) -> (usize, Option<char>) {
    if let Some((len, name)) = tag(rest) {
        let closes = rest.starts_with("</");
        *in_table = name == "tr" || if name == "table" { !closes } else { *in_table };
        let last = match (name, closes) {
            ("td" | "th", true) => '|',
            ("tr" | "p" | "div", true) | ("br", _) => '\n',
            _ => ' ',
        };
        return (len, Some(last));
    }
    let is_environment = rest.starts_with("\\begin{") || rest.starts_with("\\end{");
    if is_environment && let Some(end) = rest.bytes().take(20).position(|byte| byte == b'}') {
        let is_table = ["matrix", "array", "tabular"].iter().any(|it| rest[..end].ends_with(it));
        *in_table = is_table && rest.starts_with("\\begin");
        return (end + 1, Some('\n'));
    }
    let line_break = Some(if *in_table { ' ' } else { '\n' });
    match rest.as_bytes() {
        [b'\r', b'\n', ..] => (2, line_break),
        [b'\r' | b'\n', ..] => (1, line_break),
        [b'\\', b'\\' | b'n', ..] => (2, Some('\n')),
        [b'\\', b'[' | b']' | b'{' | b'}' | b'-' | b'#' | b'"', ..] => (1, Some(' ')),
        // A terminal's colour.
        [0x1b, b'[', code @ ..] => {
            let length = code.iter().take(20).position(|&byte| byte == b'm');
            length.map_or((1, None), |length| (length + 3, Some(' ')))
        }
        // The margin of a block comment or of a quotation.
        [b'*' | b'>', b' ' | b'\r' | b'\n', ..] | [b'*' | b'>'] if starts_line(before) => {
            (1, Some(' '))
        }
        _ => SPACES
            .iter()
            .find(|&it| rest.starts_with(it))
            .map_or((1, None), |it| (it.len(), Some(' '))),
    }
}

/// The length and name of an HTML tag that starts `rest`.
fn tag(rest: &str) -> Option<(usize, &'static str)> {
    let inside = rest.strip_prefix('<')?;
    let len = inside.find(['<', '>']).filter(|&end| inside[end..].starts_with('>'))?;
    let name = inside[..len].trim_start_matches('/').split([' ', '/']).next()?;
    Some((len + 2, TAGS.split(' ').find(|known| known.eq_ignore_ascii_case(name))?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::work::{Job, finish};

    #[test]
    fn one_long_line_is_cleaned_in_slices() {
        let mut job = Job::new(async |pace| clean(&"1,".repeat(500_000), false, false, pace).await);
        let pauses = std::iter::repeat_with(|| job.advance()).take_while(Option::is_none).count();
        assert!(pauses >= 10, "{pauses}");
    }

    #[test]
    fn the_end_of_a_stretch_splits_no_mark_and_no_letter() {
        for length in STRETCH - 8..STRETCH + 8 {
            let lead = "1".repeat(length);
            let text = format!("{lead}éé<br>2");
            let (cleaned, _) = finish(async |pace| clean(&text, false, false, pace).await);
            assert_eq!(cleaned.strip_prefix(&lead), Some("éé   \n2"));
        }
    }
}
