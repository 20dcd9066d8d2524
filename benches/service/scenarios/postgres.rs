//! Moves on PostgreSQL: through one server, through two at random, and through two with routing.

use super::{Bench, PEER_IN_MEMORY};
use crate::cluster::Cluster;
use crate::fupan;
use crate::load::{Hearing, Load, MOVES_A_GAME};
use crate::pair::Routing;
use crate::peers::Measured;
use crate::report::Target::{OverTimes, UnderTimes};
use crate::report::{Row, Unit};
use crate::timings::Timings;

const ONE: &str = "one server";
const RANDOM: &str = "either of two servers at random";
const ROUTED: &str = "two servers with routing";

struct Case {
    moves: Timings,
    /// PostgreSQL's own, in seconds.
    database_cpu: Measured<f64>,
}

pub async fn run(bench: &Bench) -> Vec<Row> {
    let mut cluster = match Cluster::connect().await {
        Ok(cluster) => cluster,
        Err(why) => {
            return vec![Row::attempted("Race moves on PostgreSQL", Err(why), Unit::PerSecond)];
        }
    };
    let [one, random, routed] = take_turns(bench, &mut cluster).await;
    cluster.drop_databases().await;

    let rate = |servers: &str, case: &Case| {
        let measure = format!("Race moves on PostgreSQL, through {servers}");
        Row::new(measure, case.moves.rate(), Unit::PerSecond)
            .beside(PEER_IN_MEMORY, bench.peers.in_memory(|peer| peer.timings.rate()))
            .target(OverTimes(1.0))
    };
    let servers_cpu = |servers: &str, case: &Case| {
        let measure = format!("Fupan's CPU for a move on PostgreSQL, through {servers}");
        Row::new(measure, case.moves.cpu_a_move(), Unit::Seconds)
            .beside(ONE, Ok(one.moves.cpu_a_move()))
    };
    let database_cpu = |servers: &str, case: &Case| {
        let measure = format!("PostgreSQL's CPU for a move, through {servers}");
        Row::attempted(measure, case.database_cpu_a_move(), Unit::Seconds)
            .beside(ONE, one.database_cpu_a_move())
    };
    vec![
        rate(ONE, &one),
        rate(RANDOM, &random),
        rate(ROUTED, &routed),
        servers_cpu(RANDOM, &random),
        servers_cpu(ROUTED, &routed).target(UnderTimes(1.1)),
        database_cpu(RANDOM, &random),
        database_cpu(ROUTED, &routed),
    ]
}

/// Each case has a database of its own, so that its servers hear nothing of the others' moves.
async fn take_turns(bench: &Bench, cluster: &mut Cluster) -> [Case; 3] {
    let mut groups = Vec::new();
    for (count, routing) in [(1, Routing::Random), (2, Routing::Random), (2, Routing::ByGame)] {
        let url = cluster.create_database().await;
        let servers: Vec<_> = (0..count).map(|_| fupan::serve(&url)).collect();
        groups.push((servers, routing));
    }
    let mut loads = Vec::new();
    for (servers, routing) in &groups {
        loads.push(Load::routed(servers, Hearing::Replies, *routing).await);
    }

    let mut cases = [(); 3].map(|()| Case { moves: Timings::default(), database_cpu: Ok(0.0) });
    while cases.iter().all(|case| case.moves.elapsed < bench.seconds) {
        for (load, case) in loads.iter_mut().zip(&mut cases) {
            case.play_round(load, cluster).await;
        }
    }
    cases
}

impl Case {
    async fn play_round(&mut self, load: &mut Load<'_>, cluster: &mut Cluster) {
        let mut races = load.start_races(MOVES_A_GAME).await;
        let meter = cluster.start_cpu_meter().await;
        self.moves.add(load.play(&mut races, MOVES_A_GAME).await);
        self.database_cpu =
            meter.and_then(|meter| Ok(self.database_cpu.clone()? + meter.seconds()));
    }

    fn database_cpu_a_move(&self) -> Measured<f64> {
        Ok(self.database_cpu.clone()? / self.moves.latencies.len() as f64)
    }
}
