//! Writing a table as text, CSV, Markdown or LaTeX.

use std::io;
use std::iter::once;

use unicode_width::UnicodeWidthStr;
use verify::workbench::Table;

use super::latex;
use crate::options::TableFormat;

/// The table's lines, without a last line end.
pub fn write(table: &Table, format: TableFormat) -> io::Result<String> {
    Ok(match format {
        TableFormat::Text => text(table),
        TableFormat::Csv => csv(table)?,
        TableFormat::Spreadsheet => spreadsheet(table)?,
        TableFormat::Markdown => markdown(table),
        TableFormat::Latex => latex::write(table),
    })
}

fn lines(table: &Table) -> impl Iterator<Item = &Vec<String>> {
    once(&table.header).chain(&table.rows)
}

pub fn widths(table: &Table, measure: fn(&str) -> usize) -> Vec<usize> {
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
    // A spreadsheet would run a column's name that began as a formula does.
    let as_text = |name: &String| {
        if name.starts_with(['=', '@']) { format!("'{name}") } else { name.clone() }
    };
    let header = table.header.iter().map(as_text).collect();
    records(once(header).chain(table.rows.iter().cloned()))
}

fn spreadsheet(table: &Table) -> io::Result<String> {
    let text = records(lines(table).map(|line| line.iter().map(|entry| cell(entry)).collect()))?;
    // Without a byte order mark, Excel does not take the file for UTF-8.
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}

/// An integer that a spreadsheet holds exactly, or else a formula whose value is this text.
fn cell(entry: &str) -> String {
    /// The digits that a spreadsheet keeps of a number.
    const MAX_DIGITS: usize = 15;
    /// Excel allows 255 UTF-16 units in one string of a formula.
    const MAX_CHARACTERS: usize = 127;

    if entry.len() <= MAX_DIGITS && entry.parse().is_ok_and(|n: i64| n.to_string() == entry) {
        return entry.into();
    }
    let characters = Vec::from_iter(entry.chars());
    let pieces = characters.chunks(MAX_CHARACTERS).map(String::from_iter);
    let pieces = Vec::from_iter(pieces.map(|piece| piece.replace('"', "\"\"")));
    format!("=\"{}\"", pieces.join("\"&\""))
}

fn records(lines: impl Iterator<Item = Vec<String>>) -> io::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for line in lines {
        writer.write_record(line)?;
    }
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
