//! What calamine does not tell of the cells of xls and ods: how they are shown.

use std::collections::HashMap;
use std::rc::Rc;

/// By sheet, and then by row and column, all from 0. Most cells have none.
pub type Looks = Vec<SheetLooks>;
pub type SheetLooks = HashMap<(usize, usize), Look>;

#[derive(Clone)]
pub enum Look {
    /// A number's format, such as `000`.
    Format(Rc<str>),
    /// What the spreadsheet showed for a number, such as `007`.
    Text(Rc<str>),
    /// A formula that has never been worked out.
    Uncalculated,
}
