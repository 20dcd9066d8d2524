//! Tests for a field that is left out.

pub fn is_false(flag: &bool) -> bool {
    !flag
}

pub fn is_zero(number: &i8) -> bool {
    *number == 0
}
