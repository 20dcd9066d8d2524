//! The standings, the crosstable and the games as spreadsheets.

use fupan_engine::Language;
use fupan_record::tournament::{Fixture, FixtureKind, Standing};
use uuid::Uuid;

use super::crosstable::{CrosstableOpponent, RoundKind};
use super::{Entrant, TournamentGameFilter, TournamentReader};
use crate::service::{Code, Result};
use crate::sheets::{Cell, Sheet};

/// A sheet is made in memory. This is every game of the largest Swiss, and five of the largest round.
const MOST_GAMES_A_SHEET: usize = 50_000;

fn said(language: Language, [english, chinese]: [&'static str; 2]) -> &'static str {
    match language {
        Language::English => english,
        Language::Chinese => chinese,
    }
}

fn headings(language: Language, both: [&'static str; 2]) -> Vec<String> {
    said(language, both).split('|').map(String::from).collect()
}

/// Once for each number from 1, which stands where the headings have `#`.
fn numbered_headings(language: Language, both: [&'static str; 2], count: usize) -> Vec<String> {
    let each = headings(language, both);
    let numbered = |number: usize| each.iter().map(move |it| it.replace('#', &number.to_string()));
    (1..=count).flat_map(numbered).collect()
}

fn text(text: Option<&str>) -> Cell {
    text.map_or(Cell::Empty, |it| Cell::Text(it.into()))
}

fn figure(figure: Option<impl Into<f64>>) -> Cell {
    figure.map_or(Cell::Empty, |it| Cell::Number(it.into()))
}

fn mark(language: Language, is_so: bool) -> Cell {
    text(is_so.then(|| said(language, ["yes", "是"])))
}

fn details(it: &Entrant) -> [Cell; 3] {
    [text(it.number.as_deref()), figure(it.rating), text(it.club.as_deref())]
}

fn words_for(kind: RoundKind) -> [&'static str; 2] {
    match kind {
        RoundKind::Played => ["played", "已赛"],
        RoundKind::Playing => ["playing", "进行中"],
        RoundKind::ForfeitWon => ["won by forfeit", "不战而胜"],
        RoundKind::ForfeitLost => ["forfeited", "弃权"],
        RoundKind::Bye => ["bye", "轮空"],
        RoundKind::RequestedBye => ["requested bye", "请假"],
        RoundKind::Absent => ["not paired", "未编排"],
    }
}

impl TournamentReader {
    /// Anybody may ask for a file of every row, so it is made off the request threads.
    pub async fn make_file(
        self,
        make: impl FnOnce(&Self) -> Result<Vec<u8>> + Send + 'static,
    ) -> Result<Vec<u8>> {
        let blocking = self.tournaments.blocking.clone();
        blocking.run_long(self.caller, move || make(&self)).await?
    }

    /// Others' formulas refer to its columns, so a new one goes last.
    pub fn standings_sheet(&self, entrant: Option<Uuid>, language: Language) -> Sheet {
        let both = [
            "Rank|Name|Points|Played|Byes|Buchholz|Sonneborn-Berger|Head to head|\
             Buchholz cut 1|Wins|Progressive|Forfeits won|Forfeits lost|Requested byes|Seed|\
             Number|Rating|Club|Withdrawn|Round reached|Score %|Score % low|Score % high",
            "名次|姓名|积分|已赛|轮空|对手分|索伯分|直胜|\
             对手分（去最低）|胜局数|累进分|不战而胜|弃权|请假|种子序号|\
             编号|等级分|单位|已退赛|晋级轮次|得分率 %|得分率下限 %|得分率上限 %",
        ];
        let row = |it: &Standing| {
            let entrant = self.entrant_at(it.entrant);
            let figures = [
                it.points,
                it.played.into(),
                it.byes.into(),
                it.buchholz.value,
                it.sonneborn_berger.value,
                it.head_to_head.value,
                it.buchholz_cut_1.value,
                it.wins.into(),
                it.progressive,
                it.forfeits_won.into(),
                it.forfeits_lost.into(),
                it.requested_byes.into(),
                entrant.seed as f64,
            ];
            let mut row = vec![Cell::Number(it.rank.into()), Cell::Text(entrant.name.clone())];
            row.extend(figures.map(Cell::Number));
            row.extend(details(&entrant));
            row.extend([mark(language, entrant.withdrawn), figure(it.round_reached)]);
            let score = self.ranking().shares[it.entrant].map(|it| [it.share, it.low, it.high]);
            let percent = |share: f64| Cell::Number((share * 1000.0).round() / 10.0);
            row.extend(score.map_or([const { Cell::Empty }; 3], |it| it.map(percent)));
            row.extend(self.team_cell(&entrant));
            row
        };
        let rows = self.standings_of(entrant).iter().map(row).collect();
        Sheet { headings: [headings(language, both), self.team_heading(language)].concat(), rows }
    }

    /// This and the next give nothing unless the teams are fixed.
    fn team_heading(&self, language: Language) -> Vec<String> {
        let heading = |_| said(language, ["Team", "队伍"]).into();
        Vec::from_iter(self.state.sides_of_fixed_teams().map(heading))
    }

    fn team_cell(&self, entrant: &Entrant) -> Option<Cell> {
        self.state.sides_of_fixed_teams().map(|_| text(entrant.team.as_deref()))
    }

    pub fn crosstable_sheet(&self, entrant: Option<Uuid>, language: Language) -> Sheet {
        let first = ["Rank|Name|Number|Rating|Club|Points", "名次|姓名|编号|等级分|单位|积分"];
        let each = ["Round # points|Round # against|Round # how", "第#轮得分|第#轮对手|第#轮情况"];
        let rounds = self.state.rounds.len();
        let later = numbered_headings(language, each, rounds);
        let rounds_with_partners = if self.state.sides.is_some() { rounds } else { 0 };
        let partners =
            numbered_headings(language, ["Round # with", "第#轮队友"], rounds_with_partners);
        let entrants = self.entrants();
        let name = |it: &CrosstableOpponent| {
            Some(entrants[self.state.number_of(it.entrant).ok()?].name.as_str())
        };
        let names = |all: &[CrosstableOpponent]| {
            Cell::Text(Vec::from_iter(all.iter().filter_map(name)).join("; "))
        };
        let row = |it: &Standing| {
            let entrant = &entrants[it.entrant];
            let mut row = vec![Cell::Number(it.rank.into()), Cell::Text(entrant.name.clone())];
            row.extend(details(entrant));
            row.push(Cell::Number(it.points));
            for round in self.rounds_of(it.entrant) {
                let how = said(language, words_for(round.kind));
                row.extend([figure(round.points), names(&round.opponents), Cell::Text(how.into())]);
            }
            let with_partners = self.rounds_of(it.entrant).iter().take(rounds_with_partners);
            row.extend(with_partners.map(|round| names(&round.partners)));
            row.extend(self.team_cell(entrant));
            row
        };
        let rows = self.standings_of(entrant).iter().map(row).collect();
        Sheet {
            headings: [headings(language, first), later, partners, self.team_heading(language)]
                .concat(),
            rows,
        }
    }

    pub fn games_sheet(&self, filter: &TournamentGameFilter, language: Language) -> Result<Sheet> {
        let places: Vec<usize> = self.places_of(filter).collect();
        if places.len() > MOST_GAMES_A_SHEET {
            return Err(Code::LimitReached.because(format!(
                "a sheet has at most {MOST_GAMES_A_SHEET} games; ask for one `round` at a time"
            )));
        }
        let first = [
            "Round|Table|Game|How|Ending|Play-off|Corrected|Game id",
            "轮次|桌号|局次|情况|结束方式|加赛|有更正|对局编号",
        ];
        let each =
            ["Player #|Points #|Number #|Rating #|Club #", "选手#|得分#|编号#|等级分#|单位#"];
        let seats = self.state.plan.table_size.into();
        let seats_with_teams = if self.state.sides.is_some() { seats } else { 0 };
        let headings = [
            headings(language, first),
            numbered_headings(language, each, seats),
            numbered_headings(language, ["Team #", "队伍#"], seats_with_teams),
        ]
        .concat();
        let entrants = self.entrants();
        let row = |place: usize| {
            let mut row = self.game_row(&self.state.fixtures()[place], &entrants, language)?;
            row.resize(headings.len(), Cell::Empty);
            Ok(row)
        };
        let rows = places.into_iter().map(row).collect::<Result<_>>()?;
        Ok(Sheet { headings, rows })
    }

    fn game_row(
        &self,
        it: &Fixture,
        entrants: &[Entrant],
        language: Language,
    ) -> Result<Vec<Cell>> {
        let state = &self.state;
        let table = &state.rounds[it.round as usize - 1].tables[it.table as usize - 1];
        let nth = state.games_at(table).take_while(|other| other.game != it.game).count() + 1;
        let ended = self.results.get(it.game);
        let how = match ended {
            _ if state.is_written_off(it.game) => ["written off", "已作废"],
            _ if it.replaced => ["called off", "已取消"],
            Some(ended) if ended.played => ["played", "已赛"],
            Some(_) => ["forfeit", "弃权"],
            None => ["playing", "进行中"],
        };
        let mut row = vec![
            Cell::Number(it.round.into()),
            Cell::Number(it.table.into()),
            Cell::Number(nth as f64),
            text(Some(said(language, how))),
            text(ended.map(|it| &*it.outcome.reason)),
            mark(language, it.kind == FixtureKind::PlayOff),
            mark(language, state.correction(it.game).is_some()),
            Cell::Text(it.game.to_string()),
        ];
        let points = state.game_points(it.game, &self.results).filter(|_| !it.replaced);
        for (seat, &entrant) in it.entrants.iter().enumerate() {
            let entrant = &entrants[state.number_of(entrant)?];
            row.extend([Cell::Text(entrant.name.clone()), figure(points.map(|it| it[seat]))]);
            row.extend(details(entrant));
        }
        if let Some(sides) = state.sides {
            for (seat, &entrant) in it.entrants.iter().enumerate() {
                let side = Cell::Number(1.0 + sides.side_of(seat) as f64);
                row.push(self.team_cell(&entrants[state.number_of(entrant)?]).unwrap_or(side));
            }
        }
        Ok(row)
    }
}
