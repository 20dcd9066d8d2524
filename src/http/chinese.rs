//! Refusals in Chinese. Every layer words them in English, and the files in `chinese/` translate them on
//! their way out. `phrasebook.rs` has the form of a line.

use std::sync::LazyLock;

use rust_embed::Embed;

use super::phrasebook::Phrasebook;
use crate::service::Code;

#[derive(Embed)]
#[folder = "src/http/chinese"]
struct Phrases;

static PHRASEBOOK: LazyLock<Phrasebook> = LazyLock::new(|| {
    let files = Phrases::iter().filter_map(|name| Phrases::get(&name));
    let texts: Vec<_> =
        files.map(|file| String::from_utf8_lossy(&file.data).into_owned()).collect();
    Phrasebook::new(&texts.join("\n"))
});

/// The Chinese for a sentence of the server's, if there is any.
pub fn cause(english: &str) -> Option<String> {
    PHRASEBOOK.translate(english)
}

/// A cause that is not listed, such as an added game's, is kept as it is, after the kind of refusal.
pub fn detail(code: Code, english: &str) -> String {
    cause(english).unwrap_or_else(|| format!("{}：{english}", kind(code)))
}

fn kind(code: Code) -> &'static str {
    match code {
        Code::MalformedRequest => "填写的内容有误",
        Code::TooLarge => "内容太大",
        Code::UnsupportedMediaType => "无法读取这种格式",
        Code::MethodNotAllowed => "不支持这个操作",
        Code::Unauthenticated => "需要登录",
        Code::Forbidden => "你没有权限这样做",
        Code::WrongPassword => "密码不正确",
        Code::SignUpClosed => "已停止注册",
        Code::WrongSignUpCode => "注册码有误",
        Code::WrongCard => "登录码有误",
        Code::WrongIdToken => "ID 令牌无效",
        Code::Banned => "账号已被封禁",
        Code::CannotMeet => "不能同场",
        Code::NotFound => "找不到，或者你无权查看",
        Code::StalePrompt => "局面已经变了",
        Code::NotYourTurn => "还没有轮到你",
        Code::GameOver => "对局已经结束",
        Code::GameRunning => "对局还在进行中",
        Code::GameNotStarted => "对局没有开始",
        Code::GamePaused => "对局已暂停",
        Code::Embargoed => "暂时还不能查看",
        Code::NotNow => "现在不能这样做",
        Code::CannotTakeBack => "现在不能悔棋",
        Code::LimitReached => "已达到上限",
        Code::SeatTaken => "不能入座",
        Code::UsernameTaken => "这个用户名不能用",
        Code::IdentityTaken => "这个登录方式不能绑定",
        Code::IllegalMove => "这一步不合规则",
        Code::BadProof => "签名证明无效",
        Code::InvalidPassword => "这个密码不能用",
        Code::InvalidOptions => "对局设置有误",
        Code::InvalidName => "这个名字不能用",
        Code::InvalidRuling => "这项裁决无效",
        Code::InvalidRoster => "名单有误",
        Code::InvalidComment => "这条评语无法发表",
        Code::InvalidAct => "比赛不允许这样做",
        Code::UnknownPlayer => "找不到玩家",
        Code::IdempotencyKeyReused => "请求重复",
        Code::UnsoundReplay => "这份棋谱未通过校验",
        Code::UnsupportedVersion => "不支持这个版本",
        Code::ProviderUnavailable => "登录服务不可用",
        Code::RateLimited => "操作太频繁",
        Code::Overloaded => "服务器正忙",
        Code::RecordAltered => "保存的记录被改动过",
        Code::RulesDrifted => "规则与记录不符",
        Code::Internal => "服务器出错了",
    }
}
