//! Probabilities that never round or overflow.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Sub};
use std::str::FromStr;

use dashu_int::UBig;
use dashu_ratio::RBig;
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// An exact, non-negative fraction, written `1/4`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct Fraction(RBig);

impl Fraction {
    /// Never.
    pub const ZERO: Self = Self(RBig::ZERO);
    /// Always.
    pub const ONE: Self = Self(RBig::ONE);

    /// `ways` out of `total`, which must not be zero.
    pub fn new(ways: impl Into<UBig>, total: impl Into<UBig>) -> Self {
        Self(RBig::from_parts(ways.into().into(), total.into()))
    }

    /// The probability of anything else.
    pub fn complement(&self) -> Self {
        Self(RBig::ONE - &self.0)
    }

    /// Its numerator and its denominator, in lowest terms.
    pub fn parts(&self) -> (&UBig, &UBig) {
        (self.0.numerator().as_ubig().expect("it is not negative"), self.0.denominator())
    }

    /// The nearest float, for percentages and statistics.
    pub fn approximate(&self) -> f64 {
        self.0.to_f64().value()
    }
}

impl AddAssign<&Self> for Fraction {
    fn add_assign(&mut self, other: &Self) {
        self.0 += &other.0;
    }
}

impl Add for &Fraction {
    type Output = Fraction;
    fn add(self, other: Self) -> Fraction {
        Fraction(&self.0 + &other.0)
    }
}

/// The second must not be the greater.
impl Sub for &Fraction {
    type Output = Fraction;
    fn sub(self, other: Self) -> Fraction {
        Fraction(&self.0 - &other.0)
    }
}

impl Mul for &Fraction {
    type Output = Fraction;
    fn mul(self, other: Self) -> Fraction {
        Fraction(&self.0 * &other.0)
    }
}

impl Div for &Fraction {
    type Output = Fraction;
    fn div(self, other: Self) -> Fraction {
        Fraction(&self.0 / &other.0)
    }
}

impl<'a> Sum<&'a Self> for Fraction {
    fn sum<I: Iterator<Item = &'a Self>>(fractions: I) -> Self {
        fractions.fold(Self::ZERO, |sum, fraction| &sum + fraction)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}/{}", self.0.numerator(), self.0.denominator()))
    }
}

impl FromStr for Fraction {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let (ways, total) = text.split_once('/').unwrap_or((text, "1"));
        match (ways.parse::<UBig>(), total.parse::<UBig>()) {
            (Ok(ways), Ok(total)) if total != UBig::ZERO => Ok(Self::new(ways, total)),
            _ => Err(format!("{text:?} is not a fraction such as 1/4")),
        }
    }
}
