#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    fupan::fuzzing::id_token(input);
});
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    fupan_fuzz::mutate_json(data, size, most, seed)
});
