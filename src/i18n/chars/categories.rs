use icu_properties::props::GeneralCategory as Category;

use crate::i18n::Phrase;

pub fn category(category: Category) -> Phrase {
    let (en, ko) = match category {
        Category::UppercaseLetter => ("upper-case letter", "대문자"),
        Category::LowercaseLetter => ("lower-case letter", "소문자"),
        Category::TitlecaseLetter | Category::OtherLetter => ("letter", "글자"),
        Category::ModifierLetter => ("modifier letter", "수식 글자"),
        Category::NonspacingMark | Category::SpacingMark | Category::EnclosingMark => ("combining mark", "결합 부호"),
        Category::DecimalNumber => ("digit", "숫자"),
        Category::LetterNumber | Category::OtherNumber => ("number", "수를 나타내는 문자"),
        Category::SpaceSeparator => ("space", "공백"),
        Category::LineSeparator | Category::ParagraphSeparator => ("line separator", "줄 구분 문자"),
        Category::Control => ("control", "제어 문자"),
        Category::Format => ("format character", "서식 문자"),
        Category::PrivateUse => ("private use", "사용자 정의 영역"),
        Category::Surrogate => ("lone surrogate", "짝 없는 서로게이트"),
        Category::Unassigned => ("unassigned", "할당되지 않음"),
        Category::DashPunctuation
        | Category::OpenPunctuation
        | Category::ClosePunctuation
        | Category::ConnectorPunctuation
        | Category::InitialPunctuation
        | Category::FinalPunctuation
        | Category::OtherPunctuation => ("punctuation", "문장 부호"),
        Category::MathSymbol => ("mathematical symbol", "수학 기호"),
        Category::CurrencySymbol => ("currency symbol", "통화 기호"),
        Category::ModifierSymbol | Category::OtherSymbol => ("symbol", "기호"),
    };
    Phrase { en, ko }
}
