//! The names of a graph's nodes, end to end in one string. Making a string for each of a million
//! names takes longer than searching their graph, so that waits until someone asks for the list.

use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::sync::OnceLock;

#[derive(Clone, Debug)]
pub(crate) struct Names {
    text: String,
    ends: Vec<u32>,
    list: OnceLock<Vec<String>>,
}

impl Names {
    /// Each name runs from the end of the one before to its own, in bytes.
    pub fn joined(text: String, ends: Vec<u32>) -> Self {
        Self { text, ends, list: OnceLock::new() }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline(always)]
    fn bytes(&self, node: usize) -> &[u8] {
        let start = if node == 0 { 0 } else { self.ends[node - 1] };
        self.text.as_bytes().get(start as usize..self.ends[node] as usize).unwrap_or_default()
    }

    pub fn list(&self) -> &[String] {
        let string = |node| String::from_utf8_lossy(self.bytes(node)).into_owned();
        self.list.get_or_init(|| (0..self.len()).map(string).collect())
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        (0..self.len()).find(|&node| self.bytes(node) == name.as_bytes())
    }

    /// The first name that an earlier node has too.
    pub fn repeated(&self) -> Option<&str> {
        // A set of them all would miss the cache at every name. A bit for each hash fits in it, and
        // leaves only the few names that share a bit to be compared.
        let bits = (32 * self.len()).next_power_of_two();
        let hash = |node| FxBuildHasher.hash_one(self.bytes(node)) as u32 & (bits - 1) as u32;
        let hashes: Vec<u32> = (0..self.len()).map(hash).collect();
        let (mut once, mut twice) = (vec![0u32; bits / 32], vec![0u32; bits / 32]);
        for &hash in &hashes {
            let (word, bit) = (hash as usize / 32, 1 << (hash % 32));
            if once[word] & bit != 0 {
                twice[word] |= bit;
            }
            once[word] |= bit;
        }
        let mut known = rustc_hash::FxHashSet::default();
        for (node, &hash) in hashes.iter().enumerate() {
            if twice[hash as usize / 32] & 1 << (hash % 32) != 0 && !known.insert(self.bytes(node))
            {
                return Some(&self.list()[node]);
            }
        }
        None
    }
}

impl From<Vec<String>> for Names {
    fn from(list: Vec<String>) -> Self {
        let mut text = String::new();
        let append = |name: &String| {
            text.push_str(name);
            text.len() as u32
        };
        let ends = list.iter().map(append).collect();
        Self { text, ends, list: list.into() }
    }
}

impl PartialEq for Names {
    fn eq(&self, other: &Self) -> bool {
        self.ends == other.ends && self.text == other.text
    }
}
