//! Opcodes repeat, and so do the locals and the offsets that they name, but seldom all together.
//! Kept apart, they compress a tenth better.

#[derive(Clone, Copy)]
pub enum Stream {
    /// Every section but the code.
    Sections,
    Sizes,
    Declarations,
    /// With the operands that go hand in hand with them.
    Opcodes,
    Locals,
    Alignments,
    Offsets,
    Labels,
    Tables,
    WideConstants,
}

pub const STREAMS: usize = Stream::WideConstants as usize + 1;

const PREAMBLE_BYTES: usize = 8;
const CODE_SECTION: u8 = 10;

/// Goes through a wasm file of `length` bytes. `next` is told the stream of each byte, and answers
/// with the byte: so the same walk deals the bytes out and gathers them again.
pub fn walk(length: usize, next: impl FnMut(Stream) -> u8) {
    let mut walk = Walk { place: 0, next };
    walk.bytes(Stream::Sections, PREAMBLE_BYTES);
    while walk.place < length {
        let section = walk.byte(Stream::Sections);
        let size = walk.number(Stream::Sections);
        if section == CODE_SECTION {
            (0..walk.number(Stream::Sections)).for_each(|_| walk.function());
        } else {
            walk.bytes(Stream::Sections, size);
        }
    }
}

struct Walk<Next> {
    place: usize,
    next: Next,
}

impl<Next: FnMut(Stream) -> u8> Walk<Next> {
    fn byte(&mut self, stream: Stream) -> u8 {
        self.place += 1;
        (self.next)(stream)
    }

    #[inline(never)]
    fn bytes(&mut self, stream: Stream, count: usize) {
        for _ in 0..count {
            self.byte(stream);
        }
    }

    /// LEB128. The value is right only for an unsigned number of 32 bits.
    #[inline(never)]
    fn number(&mut self, stream: Stream) -> usize {
        let (mut number, mut shift) = (0, 0);
        loop {
            let digit = self.byte(stream);
            number |= usize::from(digit & 127).wrapping_shl(shift);
            shift += 7;
            if digit < 128 {
                return number;
            }
        }
    }

    fn numbers(&mut self, stream: Stream, count: usize) {
        for _ in 0..count {
            self.number(stream);
        }
    }

    #[inline(never)]
    fn function(&mut self) {
        let end = self.number(Stream::Sizes) + self.place;
        let groups_of_locals = self.number(Stream::Declarations);
        self.numbers(Stream::Declarations, 2 * groups_of_locals);
        while self.place < end {
            self.instruction();
        }
    }

    /// An operand that is not listed here passes for an opcode, so each that could be mistaken for
    /// one with operands must be.
    fn instruction(&mut self) {
        let (stream, operands) = match self.byte(Stream::Opcodes) {
            // Blocks, calls, globals, tables, the memory's size, i32.const and references.
            0x02..=0x04 | 0x10 | 0x23..=0x26 | 0x3f..=0x41 | 0xd0 | 0xd2 => (Stream::Opcodes, 1),
            0x0c | 0x0d => (Stream::Labels, 1),
            0x0e => (Stream::Tables, self.number(Stream::Tables) + 1),
            // call_indirect, and select with a type.
            0x11 | 0x1c => (Stream::Opcodes, 2),
            0x20..=0x22 => (Stream::Locals, 1),
            // Loads and stores.
            0x28..=0x3e => {
                self.number(Stream::Alignments);
                (Stream::Offsets, 1)
            }
            0x42 => (Stream::WideConstants, 1),
            0x43 => return self.bytes(Stream::WideConstants, 4),
            0x44 => return self.bytes(Stream::WideConstants, 8),
            // Extended opcodes. Their further operands are memories and tables, numbered 0 or 1.
            0xfc => (Stream::Opcodes, 1),
            _ => return,
        };
        self.numbers(stream, operands);
    }
}
