#![no_main]

libfuzzer_sys::fuzz_target!(init: let_workbook_libraries_panic(), |input: &[u8]| {
    fupan::fuzzing::roster(input);
});

/// `read_roster` catches their panics, and calls the file damaged. Any other still stops the fuzzer.
fn let_workbook_libraries_panic() {
    let stop = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |it| it.file());
        if !["calamine-", "cfb-"].iter().any(|library| file.contains(library)) {
            stop(panic);
        }
    }));
}
