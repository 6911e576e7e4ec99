//! Writing a table as text, CSV, Markdown or LaTeX.

use std::io;
use std::iter::once;

use unicode_width::UnicodeWidthStr;
use verify::workbench::Table;

use crate::options::TableFormat;

/// A LaTeX table with more rows than this may not fit on a page.
const PAGE_ROWS: usize = 40;
/// About how many symbols fit across a page.
const PAGE_SYMBOLS: usize = 66;
/// The space around an entry, in symbols.
const MARGINS: usize = 3;
/// An entry with more symbols than this wraps in a table that is too wide.
const LONG_ENTRY: usize = 22;

/// The table's lines, without a last line end.
pub fn write(table: &Table, format: TableFormat) -> io::Result<String> {
    Ok(match format {
        TableFormat::Text => text(table),
        TableFormat::Csv => csv(table)?,
        TableFormat::Markdown => markdown(table),
        TableFormat::Latex => latex(table),
    })
}

fn lines(table: &Table) -> impl Iterator<Item = &Vec<String>> {
    once(&table.header).chain(&table.rows)
}

fn widths(table: &Table, measure: fn(&str) -> usize) -> Vec<usize> {
    let widest = |column: usize| lines(table).map(|line| measure(&line[column])).max().unwrap_or(0);
    (0..table.header.len()).map(widest).collect()
}

fn text(table: &Table) -> String {
    let widths = widths(table, str::width);
    let mut rows = Vec::new();
    for line in lines(table) {
        let mut row = String::new();
        for (entry, width) in line.iter().zip(&widths) {
            row.extend([entry, &*" ".repeat(width + 2 - entry.width())]);
        }
        rows.push(row.trim_end().to_owned());
    }
    rows.join("\n")
}

fn csv(table: &Table) -> io::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    lines(table).try_for_each(|line| writer.write_record(line))?;
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).trim_end_matches('\n').to_owned())
}

/// Each entry is a code span, in which only `|` and backticks mean anything.
fn markdown(table: &Table) -> String {
    let span = |entry: &String| {
        let ticks = entry.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let (fence, space) = ("`".repeat(ticks + 1), if ticks > 0 { " " } else { "" });
        format!("{fence}{space}{}{space}{fence}", entry.replace('|', r"\|"))
    };
    let row = |line: &Vec<String>| {
        format!("| {} |", line.iter().map(span).collect::<Vec<_>>().join(" | "))
    };
    let mut rows: Vec<_> = lines(table).map(row).collect();
    rows.insert(1, "|---".repeat(table.header.len()) + "|");
    rows.join("\n")
}

/// The percentage of the line for each column that must wrap for the table to fit a page. A heading
/// may wrap at its parentheses, and the long columns share what the short ones leave.
fn shares(table: &Table) -> Vec<Option<usize>> {
    let widths = widths(table, symbols);
    if widths.iter().sum::<usize>() <= PAGE_SYMBOLS {
        return vec![None; widths.len()];
    }
    let need = |column: usize| {
        let entries = table.rows.iter().map(|row| &*row[column]);
        entries.chain(table.header[column].split_inclusive('(')).map(symbols).max().unwrap_or(0)
    };
    let needs: Vec<_> = (0..widths.len()).map(need).collect();
    let (long, short): (Vec<usize>, _) = needs.iter().partition(|&&need| need > LONG_ENTRY);
    let left = PAGE_SYMBOLS.saturating_sub(short.iter().sum()) / long.len().max(1);
    let share = |(need, width): (usize, usize)| {
        let given = if need > LONG_ENTRY { left.clamp(LONG_ENTRY / 2, need) } else { need };
        (given < width).then(|| 100 * (given - MARGINS) / PAGE_SYMBOLS)
    };
    needs.into_iter().zip(widths).map(share).collect()
}

fn latex(table: &Table) -> String {
    let shares = shares(table);
    let wraps = shares.iter().any(Option::is_some);
    let column = |share: &Option<usize>| {
        share.map_or("l".into(), |share| format!(r"p{{0.{share:02}\linewidth}}"))
    };
    let mut columns: Vec<_> = shares.iter().map(column).collect();
    columns.insert(table.stubs, "|".into());

    let row = |line: &Vec<String>| {
        let entries = line.iter().zip(&shares).map(|(entry, share)| cell(entry, share.is_some()));
        let end = if wraps { r"\tabularnewline" } else { r"\\" };
        format!("  {} {end}", entries.collect::<Vec<_>>().join(" & "))
    };
    let (environment, packages, rule) = match wraps || table.rows.len() > PAGE_ROWS {
        true => ("longtable", "amsmath, longtable", r"  \hline \endhead"),
        false => ("tabular", "amsmath", r"  \hline"),
    };
    let mut text = vec![
        format!(r"% Needs \usepackage{{{packages}}}."),
        r"{\renewcommand{\arraystretch}{1.3}".into(),
        format!(r"\begin{{{environment}}}{{{}}}", columns.concat()),
        row(&table.header),
        rule.into(),
    ];
    text.extend(table.rows.iter().map(row));
    text.push(format!(r"\end{{{environment}}}}}"));
    text.join("\n")
}

fn cell(entry: &str, wraps: bool) -> String {
    match (wraps, is_code(entry)) {
        (false, true) => entry.into(),
        (false, false) => format!("${entry}$"),
        (true, true) => format!(r"\raggedright {}", entry.replace('(', r"(\allowbreak{}")),
        (true, false) => format!(r"\raggedright ${}$", entry.replace(", ", r",\allowbreak ")),
    }
}

/// Whether the entry is all one `\texttt{..}`, which can wrap only outside math mode.
fn is_code(entry: &str) -> bool {
    let Some(rest) = entry.strip_prefix(r"\texttt{") else { return false };
    let mut depth = 1;
    let closes = |c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    };
    rest.find(closes).is_some_and(|end| end + 1 == rest.len())
}

/// Roughly how wide an entry is set, with its margins: a command is one symbol.
fn symbols(entry: &str) -> usize {
    let mut in_command = false;
    let shown = entry.chars().filter(|&c| {
        let is_name = in_command && c.is_ascii_alphabetic();
        in_command = is_name || c == '\\';
        !is_name && !"{}^_".contains(c)
    });
    shown.count() + MARGINS
}
