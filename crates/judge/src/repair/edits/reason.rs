//! What each kind of edit does. A sentence says only what is true of every edit of its kind.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::repair) enum Reason {
    Operator,
    Sign,
    Accumulation,
    EqualSides,
    Test,
    OppositeTest,
    BothOrEither,
    Clause,
    Number,
    Infinity,
    NegativeInfinity,
    SmallerInfinity,
    RealValue,
    LargerNumber,
    OneMore,
    OneLess,
    Name,
    Order,
    Cell,
    Minimum,
    Maximum,
    Exchange,
    Floor,
    Ceiling,
    KeepBest,
    NoLimit,
    MissingTerm,
    ExtraTerm,
    Modulus,
    WholeNumber,
    Direction,
    Start,
    OwnRows,
    Copy,
    StartValue,
    Type,
    Reference,
    Memo,
    Key,
    Flow,
    Brackets,
    Spread,
    Power,
    SideEffect,
    Items,
    Guard,
    Shadow,
    Stored,
}

impl Reason {
    /// Whether the fault that it mends can stay hidden on small inputs.
    pub fn matters_at_size(self) -> bool {
        use Reason::{
            Infinity, Key, LargerNumber, Memo, Modulus, NegativeInfinity, Power, Reference, Stored,
            Type,
        };
        matches!(
            self,
            Infinity
                | NegativeInfinity
                | LargerNumber
                | Modulus
                | Power
                | Type
                | Reference
                | Memo
                | Stored
                | Key
        )
    }

    pub fn sentence(self) -> &'static str {
        match self {
            Self::Operator => "These two values must be combined with another operator.",
            Self::Sign => "This value was used with the opposite sign.",
            Self::Accumulation => {
                "It matters here whether the new value replaces the old one, or is combined with it."
            }
            Self::EqualSides => {
                "The two tests differ only when both sides are equal, and that case matters here."
            }
            Self::Test => "This test must hold in other cases than it did.",
            Self::OppositeTest => "This test was the wrong way round.",
            Self::BothOrEither => {
                "It matters here whether both tests must hold, or only one of them."
            }
            Self::Clause => "With this change, the test covers the cases that it must.",
            Self::Number => "With this number in its place, the results come out right.",
            Self::Infinity => {
                "The new value is larger than any real one, so it is never taken for the smallest."
            }
            Self::NegativeInfinity => {
                "The new value is smaller than any real one, so it is never taken for the largest."
            }
            Self::SmallerInfinity => {
                "The new value is still far from any real one, and it leaves room to add or subtract."
            }
            Self::RealValue => {
                "A real value is needed here, and not one that stands for “impossible”."
            }
            Self::LargerNumber => "This number was too small for some inputs within the limits.",
            Self::OneMore => "This was one too small.",
            Self::OneLess => "This was one too large.",
            Self::Name => "Another value is needed here than the one that was named.",
            Self::Order => "These two were in each other’s places.",
            Self::Cell => "The answer must be taken from another place in the table.",
            Self::Minimum => "The smallest of the values is needed here.",
            Self::Maximum => "The largest of the values is needed here.",
            Self::Exchange => "The minimum and the maximum were in each other’s places.",
            Self::Floor => "The result must not fall below this number.",
            Self::Ceiling => "The result must not rise above this number.",
            Self::KeepBest => {
                "The value that is there already must stay, if it is better than the new one."
            }
            Self::NoLimit => "The value is needed here just as it is.",
            Self::MissingTerm => "The calculation left out this value.",
            Self::ExtraTerm => "This value does not belong in the calculation.",
            Self::Modulus => "The count must be reduced modulo 1,000,000,007 here.",
            Self::WholeNumber => {
                "It matters here whether the result is a whole number, or can be a fraction."
            }
            Self::Direction => "The loop must run in the other direction.",
            Self::Start => "The loop must start at another index.",
            Self::OwnRows => "Every row was the same list, so a write to one row changed them all.",
            Self::Copy => {
                "Both names meant the same list, so a write through one changed the other."
            }
            Self::StartValue => "The cells need a value before they are first read.",
            Self::Type => "The old type cannot hold every value that is needed here.",
            Self::Reference => "Each call got its own copy, and now all calls share one.",
            Self::Memo => "Each result is now worked out once, and then looked up.",
            Self::Key => "Different states had the same key, so one got the other’s result.",
            Self::Brackets => "The brackets decide which part is worked out first.",
            Self::Spread => "This function takes its numbers one by one, and not as a list.",
            Self::Power => "The sign ^ works on bits. A power is written in another way.",
            Self::SideEffect => {
                "The old form changed the variable itself, for all the code after it."
            }
            Self::Items => "It matters here whether the keys are meant, or the values.",
            Self::Guard => "This statement must be left out when the two are equal.",
            Self::Shadow => "This line made a new variable, which hid the one with the same name.",
            Self::Stored => "A result of 0 is a result too, and the memo must return it.",
            Self::Flow => "This changes which statements run, and when.",
        }
    }
}
