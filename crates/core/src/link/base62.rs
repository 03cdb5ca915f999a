//! Bytes as letters and digits, which no chat program breaks or takes for markup.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// How many digits a block takes, by its number of bytes.
const WIDTHS: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];

pub fn encode(bytes: &[u8]) -> String {
    let mut code = String::new();
    for block in bytes.chunks(8) {
        let value = block.iter().fold(0, |value, &byte| value << 8 | u64::from(byte));
        let digit = |place| char::from(DIGITS[(value / 62_u64.pow(place) % 62) as usize]);
        code.extend((0..WIDTHS[block.len()] as u32).rev().map(digit));
    }
    code
}

pub fn decode(code: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in code.as_bytes().chunks(WIDTHS[8]) {
        let length = WIDTHS.iter().position(|&width| width == block.len())?;
        let append = |value: u64, digit| {
            value.checked_mul(62)?.checked_add(DIGITS.iter().position(|known| known == digit)? as u64)
        };
        let value = block.iter().try_fold(0, append)?.to_be_bytes();
        let (unused, used) = value.split_at(8 - length);
        if unused.iter().any(|&byte| byte != 0) {
            return None;
        }
        bytes.extend(used);
    }
    Some(bytes)
}
