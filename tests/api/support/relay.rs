//! A relay on loopback between a server and its database, which can fall silent or lead elsewhere.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

pub struct Relay {
    pub address: String,
    state: Arc<Mutex<State>>,
}

struct State {
    target: String,
    is_silent: bool,
    /// A connection that was open in a silence never speaks again, as if a firewall had forgotten it.
    silences: u32,
}

impl Relay {
    pub fn to(target: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let state = State { target: target.into(), is_silent: false, silences: 0 };
        let state = Arc::new(Mutex::new(state));
        let shared = state.clone();
        std::thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let target = shared.lock().unwrap().target.clone();
                let Ok(database) = TcpStream::connect(target) else { continue };
                forward(&shared, client.try_clone().unwrap(), database.try_clone().unwrap());
                forward(&shared, database, client);
            }
        });
        Self { address, state }
    }

    pub fn fall_silent(&self) {
        self.state.lock().unwrap().is_silent = true;
    }

    /// New connections work again, and lead to `target`.
    pub fn lead_to(&self, target: &str) {
        let mut state = self.state.lock().unwrap();
        state.silences += u32::from(state.is_silent);
        state.is_silent = false;
        state.target = target.into();
    }
}

fn forward(state: &Arc<Mutex<State>>, mut from: TcpStream, mut to: TcpStream) {
    let state = state.clone();
    let silences = state.lock().unwrap().silences;
    let is_heard = move || {
        let state = state.lock().unwrap();
        !state.is_silent && state.silences == silences
    };
    to.set_nodelay(true).unwrap();
    std::thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            if is_heard() && to.write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        if is_heard() {
            _ = to.shutdown(Shutdown::Both);
        }
    });
}
