//! Grids in objects with keys: a size with its cells, records, and pandas' columns.

use super::builder::{Builder, ReadResult, never_closed, refuse};
use super::entries::{Entries, Entry};
use super::labels::{self, SKIPPED_LABEL, SKIPPED_TOTAL, is_one_of};
use super::{cell, quote, span};
use crate::grid::Size;

const NOT_ROOMS: &str = "was skipped: it is not a part of the grid";

/// An innermost object or array, which may be a row, a column or all the cells.
#[derive(Clone, Copy)]
struct Group<'a> {
    key: &'a str,
    /// With its brackets, once it is closed.
    text: &'a str,
    depth: usize,
    values: usize,
    is_innermost: bool,
    /// Whether every value is a name, as in a list of labels.
    has_only_names: bool,
    gives_size: bool,
    /// Its first number. If the group is not innermost, that is no room.
    number: Option<&'a str>,
}

impl<'a> Group<'a> {
    fn new(key: &'a str, text: &'a str, depth: usize) -> Self {
        Self {
            key,
            text,
            depth,
            values: 0,
            is_innermost: true,
            has_only_names: true,
            gives_size: false,
            number: None,
        }
    }

    fn entries(&self) -> Entries<'a> {
        Entries(self.text[1..self.text.len() - 1].trim_ascii())
    }

    fn is_object(&self) -> bool {
        self.text.starts_with('{')
    }

    /// The groups of one grid have the same layout.
    fn layout(&self) -> (usize, bool, bool) {
        (self.depth, self.is_object(), self.key.is_empty())
    }
}

#[derive(Default)]
struct Document<'a> {
    groups: Vec<Group<'a>>,
    rows: Option<usize>,
    cols: Option<usize>,
}

/// Reads into `grid`, which has no rooms yet. It gets none if the text is not of this kind.
pub async fn read<'a>(text: &'a str, grid: &mut Builder<'a>) -> ReadResult<'a> {
    let Some(document) = Document::of(text, grid).await? else { return Ok(()) };
    let groups = &document.groups[..];
    let mut lists = groups.iter().filter(|group| !group.gives_size);
    let largest = lists.clone().max_by_key(|group| group.values);
    let is_alone = lists.nth(1).is_none();
    let used = if let Some(cells) = largest
        && let Some(cols) = document.cols.or_else(|| cells.values.checked_div(document.rows?))
        && (is_alone || cells.values == cols.saturating_mul(document.rows.unwrap_or(0)))
    {
        read_flat(cells, document.rows, cols, grid).await?;
        std::slice::from_ref(cells)
    } else {
        let runs = groups.chunk_by(|one, next| one.layout() == next.layout());
        let Some(run) = runs.max_by_key(|run| run.len() * run[0].values) else { return Ok(()) };
        // A lone object, such as `{ health: 7 }`, is no grid.
        if run.len() == 1 && run[0].depth == 0 {
            return Ok(());
        }
        read_groups(run, grid).await?;
        run
    };
    let used = used.as_ptr_range();
    for group in groups {
        if !used.contains(&std::ptr::from_ref(group)) && !group.gives_size {
            grid.note(group.text, NOT_ROOMS);
        }
    }
    Ok(())
}

impl<'a> Document<'a> {
    /// `None` if the first brace starts something else, such as code or an array of C.
    async fn of(text: &'a str, grid: &mut Builder<'a>) -> ReadResult<'a, Option<Self>> {
        let Some(brace) = text.find('{') else { return Ok(None) };
        let before = text[..brace].trim_ascii_end();
        let start = before.strip_suffix('[').map_or(brace, str::len);
        let mut entries = Entries(&text[start..]);
        let mut document = Self::default();
        let mut open = Vec::<Group>::new();
        while let Some(Entry { key, value }) = entries.next() {
            let depth = open.len();
            match (value, open.last_mut()) {
                ("[", Some(outer)) if outer.text == "[" => return Ok(None),
                ("{" | "[" | "(", outer) => {
                    let mut group = Group::new(key, value, depth);
                    if let Some(outer) = outer {
                        outer.is_innermost = false;
                        group.gives_size = is_one_of(key, "shape");
                    }
                    open.push(group);
                }
                ("}" | "]" | ")", Some(group)) => {
                    group.text = span(text, group.text, value);
                    document.add(*group, grid)?;
                    open.pop();
                    // JSON Lines has one object after another.
                    if depth == 1 && !entries.0.starts_with('{') {
                        break;
                    }
                }
                (_, Some(group)) if group.is_object() != key.is_empty() => {
                    document.count(group, Entry { key, value });
                }
                _ => return Ok(None),
            }
            grid.pace.spend(8).await;
        }
        if let Some(group) = open.first() {
            return never_closed(group.text).map(|()| None);
        }
        // A digit before the object may be a part of its name.
        let before = text[..start].split_ascii_whitespace().find(|word| cell::is_number(word));
        let after = entries.0.split_ascii_whitespace().find(|word| word.contains(char::is_numeric));
        if let Some(number) = before.or(after) {
            grid.note(number, NOT_ROOMS);
        }
        Ok(Some(document))
    }

    fn count(&mut self, group: &mut Group<'a>, Entry { key, value }: Entry<'a>) {
        let is_shape = group.gives_size && key.is_empty();
        group.values += 1;
        group.has_only_names = group.has_only_names && labels::is_name(value);
        let side = if key.is_empty() && !is_shape {
            None
        } else if is_one_of(key, "rows,height") || is_shape && group.values == 1 {
            Some(&mut self.rows)
        } else {
            (is_one_of(key, "cols,columns,width") || is_shape).then_some(&mut self.cols)
        };
        if let Some(side) = side
            && let Some(length) = count_in(value)
        {
            *side = Some(length);
            group.gives_size = true;
        } else if group.number.is_none() && cell::is_number(value) {
            group.number = Some(if key.is_empty() { value } else { key });
        }
    }

    fn add(&mut self, group: Group<'a>, grid: &mut Builder<'a>) -> ReadResult<'a> {
        if self.groups.len() > 2 * Size::LONGEST_SIDE {
            return refuse(group.text, "there are too many records: the limit is 10,000 rows");
        }
        if !group.is_innermost {
            if let Some(number) = group.number {
                grid.note(number, NOT_ROOMS);
            }
        } else if group.has_only_names && !group.key.is_empty() {
            grid.note(group.key, "was skipped as labels");
            if let Some(total) = group.entries().find(|entry| labels::is_total(entry.value)) {
                grid.note(total.value, labels::MAY_BE_TOTAL);
            }
        } else {
            self.groups.push(group);
        }
        Ok(())
    }
}

fn count_in(text: &str) -> Option<usize> {
    cell::read(text).ok()?.0.value()?.try_into().ok()
}

/// A tool that sorts keys as text puts "10" before "2", but a sorted table also has such keys.
fn note_order<'a>(before: &str, key: &'a str, grid: &mut Builder<'a>) {
    if !key.is_empty() && count_in(key).is_some_and(|index| count_in(before) > Some(index)) {
        grid.note(key, "comes after a higher key, and was read in the order of the text");
    }
}

/// Reads all the cells from one group, in reading order.
async fn read_flat<'a>(
    cells: &Group<'a>,
    rows: Option<usize>,
    cols: usize,
    grid: &mut Builder<'a>,
) -> ReadResult<'a> {
    let found = cells.values;
    let rows = rows.unwrap_or(found.div_ceil(cols.max(1)));
    if found == 0 || found != rows.saturating_mul(cols) {
        return refuse(cells.text, &format!("{found} cells do not fill {rows} rows of {cols}"));
    }
    let mut before = "";
    for (index, entry) in cells.entries().enumerate() {
        note_order(before, entry.key, grid);
        before = entry.key;
        grid.push(entry.value)?;
        if (index + 1) % cols == 0 {
            grid.end_row(entry.value)?;
            grid.report(entry.value).await;
        }
    }
    Ok(())
}

/// Reads each group as a row, and then turns the grid if the groups are columns.
async fn read_groups<'a>(groups: &[Group<'a>], grid: &mut Builder<'a>) -> ReadResult<'a> {
    let first = &groups[0];
    let heads = heads(groups, grid);
    if heads.iter().any(|head| is_one_of(head, "col,column")) {
        return refuse(first.text, "this is one room with its place; write the rooms as rows");
    }
    // pandas writes `{ column: { row: value } }` unless told otherwise, and numbers its rows.
    let has_named_fields = heads.iter().any(|head| !cell::is_number(head));
    let is_column = !first.key.is_empty()
        && first.is_object()
        && !(cell::is_number(first.key) && has_named_fields);
    if is_column {
        grid.note(first.key, "was read as a column, as pandas writes one");
    } else if groups.len() > 1 || first.is_object() {
        grid.note(if first.key.is_empty() { first.text } else { first.key }, "was read as a row");
    }
    let mut label = "";
    for group in groups {
        let name = group.entries().find(|entry| labels::is_name(entry.value));
        let name = name.map_or(group.key, |entry| entry.value);
        if groups.len() > 1 && labels::is_total(name) {
            grid.note(name, SKIPPED_TOTAL);
            continue;
        }
        note_order(label, group.key, grid);
        label = name;
        if group.is_object() {
            read_record(group, first, &heads, grid)?;
        } else {
            group.entries().try_for_each(|entry| grid.push(entry.value))?;
        }
        grid.end_row(&group.text[..1])?;
        grid.report(group.text).await;
    }
    if is_column {
        grid.transpose();
    } else if !label.is_empty() {
        labels::note_sums(label, grid);
    }
    Ok(())
}

/// Whether this entry of a record is not a room, whatever its value.
fn is_extra(entry: &Entry) -> bool {
    is_one_of(entry.key, "index,id") || labels::is_total(entry.key)
}

fn is_text(value: &str) -> bool {
    labels::is_name(value) || value.starts_with(['"', '\'']) && !cell::is_cell(value)
}

/// The keys of the rooms, in the order of the first record.
fn heads<'a>(records: &[Group<'a>], grid: &mut Builder<'a>) -> Vec<&'a str> {
    let mut heads = Vec::<&str>::new();
    let mut second = records[usize::from(records.len() > 1)].entries();
    for entry in records[0].entries().take(2 * Size::LONGEST_SIDE) {
        // `null` above a name is a label that is missing, and not a wall.
        let is_above_text = second.next().is_some_and(|below| is_text(below.value));
        let is_label = is_text(entry.value) || is_above_text && cell::is_wall(entry.value);
        if !is_label && !is_extra(&entry) {
            note_order(heads.last().unwrap_or(&""), entry.key, grid);
            heads.push(entry.key);
        }
    }
    heads
}

fn read_record<'a>(
    record: &Group<'a>,
    first: &Group<'a>,
    heads: &[&str],
    grid: &mut Builder<'a>,
) -> ReadResult<'a> {
    let mut entries: Vec<_> = record.entries().collect();
    for (index, &key) in heads.iter().enumerate() {
        let Some(later) = entries[index..].iter().position(|entry| entry.has_key(key)) else {
            let cause =
                format!("this record has no {}, but the first has", quote(cell::unwrap(key)));
            return refuse(record.text, &cause);
        };
        entries.swap(index, index + later);
        grid.push(entries[index].value)?;
    }
    for entry in &entries[heads.len()..] {
        if labels::is_total(entry.key) {
            grid.note(entry.key, SKIPPED_TOTAL);
        } else if is_extra(entry) || !cell::is_number(entry.value) {
            grid.note(entry.value, SKIPPED_LABEL);
        } else {
            // If the first record has a word here, this names it as a typo.
            if let Some(above) = first.entries().find(|above| above.has_key(entry.key)) {
                grid.push(above.value)?;
            }
            let cause = format!("the first record has no room {}", quote(cell::unwrap(entry.key)));
            return refuse(entry.key, &cause);
        }
    }
    Ok(())
}
