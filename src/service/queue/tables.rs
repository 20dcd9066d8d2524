//! Who in one pool sits with whom.

use fupan_record::Timestamp;

use crate::store::Seeker;

/// How far from their own rating a seeker's opponents may be at first, and how fast that grows.
const FIRST_WINDOW: i64 = 250;
const WIDER_A_SECOND: i64 = 25;

/// Whoever has waited longest is served first, with the nearest in rating who suit everybody at the table.
/// `seekers` are in order of waiting.
pub fn form_tables(
    seekers: &[Seeker],
    seats: usize,
    suits: impl Fn(&Seeker, &Seeker) -> bool,
) -> Vec<Vec<&Seeker>> {
    let mut waiting: Vec<&Seeker> = seekers.iter().rev().collect();
    let mut tables = Vec::new();
    while let Some(first) = waiting.pop() {
        let mut others: Vec<&Seeker> =
            waiting.iter().rev().copied().filter(|it| suits(first, it)).collect();
        others.sort_by_key(|it| gap(first, it));
        let mut table = vec![first];
        for other in others {
            if table.len() < seats && table.iter().all(|seated| suits(seated, other)) {
                table.push(other);
            }
        }
        if table.len() == seats {
            waiting.retain(|it| table.iter().all(|seated| seated.search != it.search));
            tables.push(table);
        }
    }
    tables
}

/// Whether each is within the other's window.
pub fn are_near_in_rating(one: &Seeker, other: &Seeker, now: Timestamp) -> bool {
    let shorter_wait_ms = (now.0 - one.started_at.max(other.started_at).0).max(0);
    gap(one, other) <= FIRST_WINDOW + WIDER_A_SECOND * shorter_wait_ms / 1000
}

fn gap(one: &Seeker, other: &Seeker) -> i64 {
    (one.rating - other.rating).abs()
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::*;
    use crate::store::StoredPlayer;

    fn seekers(ratings: &[i64]) -> Vec<Seeker> {
        let seeker = |&rating: &i64| Seeker {
            search: Uuid::new_v4(),
            player: StoredPlayer { id: Uuid::new_v4(), name: String::new() },
            rating,
            started_at: Timestamp(0),
        };
        ratings.iter().map(seeker).collect()
    }

    fn seated(ratings: &[i64], seats: usize, seconds: i64) -> Vec<Vec<i64>> {
        let seekers = seekers(ratings);
        let now = Timestamp(1000 * seconds);
        let tables = form_tables(&seekers, seats, |a, b| are_near_in_rating(a, b, now));
        tables.iter().map(|table| table.iter().map(|it| it.rating).collect()).collect()
    }

    #[test]
    fn the_first_in_line_gets_the_nearest() {
        assert_eq!(seated(&[1500, 1700, 1550, 1690, 1400], 2, 0), [[1500, 1550], [1700, 1690]]);
    }

    #[test]
    fn one_whom_nobody_suits_holds_nobody_up_and_is_seated_in_time() {
        assert_eq!(seated(&[2300, 1500, 1510], 2, 0), [[1500, 1510]]);
        assert!(seated(&[2300, 1500], 2, 21).is_empty());
        assert_eq!(seated(&[2300, 1500], 2, 22), [[2300, 1500]]);
    }

    #[test]
    fn everybody_at_a_table_suits_everybody_else() {
        assert!(seated(&[1500, 1300, 1700], 3, 0).is_empty());
        assert_eq!(seated(&[1500, 1300, 1700], 3, 6), [[1500, 1300, 1700]]);
    }
}
