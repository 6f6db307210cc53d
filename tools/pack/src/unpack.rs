//! The unpacker, as `www/core/unpack.js` calls it. An instance is used once.

use crate::streams::{STREAMS, Stream, Walk};
use crate::{CAPACITY, lzma};

/// The packed file, and afterwards the wasm.
static mut FILE: [u8; CAPACITY] = [0; CAPACITY];
static mut DEALT: [u8; CAPACITY] = [0; CAPACITY];

#[unsafe(no_mangle)]
extern "C" fn file() -> *mut u8 {
    (&raw mut FILE).cast()
}

/// Returns the length of the wasm.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let buffers = (&raw mut FILE, &raw mut DEALT);
    // SAFETY: there is one thread, and no other reference to these is ever made.
    let (file, dealt) = unsafe { (&mut *buffers.0, &mut *buffers.1) };
    let number = |bytes: &[u8], index: usize| usize::from_le_bytes(bytes.as_chunks().0[index]);
    lzma::decode(&file[4..], &mut dealt[..number(file, 0)]);
    let mut places = [4 * STREAMS; STREAMS];
    for stream in 1..STREAMS {
        places[stream] = places[stream - 1] + number(dealt, stream - 1);
    }
    let sections_end = places[Stream::Sections as usize + 1];
    let mut gatherer = Gatherer { dealt, places, sections_end, file, written: 0 };
    gatherer.file();
    gatherer.written
}

struct Gatherer<'a> {
    dealt: &'a [u8; CAPACITY],
    /// Where the next byte of each stream is.
    places: [usize; STREAMS],
    sections_end: usize,
    file: &'a mut [u8; CAPACITY],
    written: usize,
}

impl Walk for Gatherer<'_> {
    #[inline(always)]
    fn byte(&mut self, stream: Stream) -> u8 {
        let byte = self.dealt[self.places[stream as usize]];
        self.places[stream as usize] += 1;
        self.file[self.written] = byte;
        self.written += 1;
        byte
    }

    fn function(&mut self) {
        let mut start = self.written;
        self.body();
        // The size goes in before the body, in LEB128.
        let mut size = self.written - start;
        while size > 0 {
            self.file.copy_within(start..self.written, start + 1);
            self.file[start] = size as u8 & 127 | u8::from(size > 127) << 7;
            (start, self.written, size) = (start + 1, self.written + 1, size >> 7);
        }
    }

    fn is_done(&self) -> bool {
        self.places[Stream::Sections as usize] == self.sections_end
    }
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
