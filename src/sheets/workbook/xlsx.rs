//! The cells of an xlsx sheet, read one at a time.

use std::io::Cursor;

use calamine::{DataRef, Xlsx};

use super::{damaged, field, number_format};
use crate::sheets::Message;
use crate::sheets::grid::{Field, Flaw, Grid, Row};

/// Goes through the sheet twice, since calamine gives a cell's format or its formula, but not both.
pub fn rows(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Vec<Row>, Message> {
    let mut grid = Grid::default();
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
        let format = format.map_or("", |format| &format.format_code);
        let (row, column) = cell.get_position();
        grid.put(
            row as usize + 1,
            column as usize,
            field(cell.get_value().clone().into(), |digits| number_format::apply(digits, format)),
        )?;
    }
    drop(reader);

    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            let (row, column) = cell.pos;
            grid.put(row as usize + 1, column as usize, Field::unreadable(Flaw::Uncalculated))?;
        }
    }
    Ok(grid.into_rows())
}
