//! The Rhai engine as scripts get it: with every limit set, with no library but the interface, and with arithmetic in
//! millionths.

use super::call::Call;
use super::interface::{Players, WORDS, text_of};
use super::lowering::{self, Resolved};
use super::word::{Arguments, Outcome, Player, Receiver, Type, Word};
use crate::number::{self, Number, ONE};
use crate::script_state::{LONGEST_TEXT, MOST_VARIABLES};
use rhai::{
    Dynamic, Engine, EvalAltResult, FuncRegistration, ImmutableString, Module, NativeCallContext, RhaiFunc, Shared,
};
use std::any::TypeId;
use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use talus_sim::WordKind;

/// For one call of a handler, with all that it calls.
pub(super) const MOST_OPERATIONS: u64 = 20_000;
const DEEPEST_CALL: usize = 8;
const DEEPEST_NESTING: usize = 48;
const MOST_FUNCTIONS: usize = 128;

/// The engine carries it as its tag, which is how the interface finds it.
#[derive(Clone)]
pub(super) struct SharedCall(pub(super) Arc<Mutex<Call>>);

impl SharedCall {
    pub(super) fn lock(&self) -> MutexGuard<'_, Call> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

type RhaiResult<T> = Result<T, Box<EvalAltResult>>;

fn run(word: &Word, call: &mut Call, arguments: &[&mut Dynamic]) -> Outcome {
    call.operations += word.operations;
    if call.operations > MOST_OPERATIONS {
        return Err(too_many_operations());
    }
    (word.run)(call, &Arguments(arguments))
}

fn type_id_of(takes: Type) -> TypeId {
    match takes {
        Type::Number => TypeId::of::<Number>(),
        Type::Flag => TypeId::of::<bool>(),
        Type::Player => TypeId::of::<Player>(),
        Type::Any => TypeId::of::<Dynamic>(),
        Type::Text(_) => TypeId::of::<ImmutableString>(),
    }
}

fn register(module: &mut Module, word: &'static Word) {
    let receiver = match word.receiver {
        Receiver::None => None,
        Receiver::Player => Some(Type::Player),
        Receiver::Number => Some(Type::Number),
    };
    let name = match (word.kind, receiver) {
        (WordKind::Function, None) => lowering::own_name(word.name),
        (WordKind::Function, Some(_)) => lowering::member_name(word.name),
        (WordKind::Value, Some(_)) => format!("get${}", lowering::member_name(word.name)),
        _ => return,
    };
    let func = Shared::new(move |context: Option<NativeCallContext>, arguments: &mut [&mut Dynamic]| {
        let context = context.expect("it is registered with a context");
        let shared = context.tag().and_then(Dynamic::read_lock::<SharedCall>).expect("the engine has its tag");
        let mut call = shared.lock();
        call.line = context.call_position().line().unwrap_or(0) as u32;
        run(word, &mut call, arguments).map_err(Into::into)
    });
    for count in word.least_arguments()..=word.parameters.len() {
        let types = receiver.into_iter().chain(word.parameters[..count].iter().map(|parameter| parameter.takes));
        let function = RhaiFunc::Pure { func: func.clone(), has_context: true, is_pure: true, is_volatile: true };
        FuncRegistration::new(name.as_str()).set_into_module_raw(
            module,
            Vec::from_iter(types.map(type_id_of)),
            function,
        );
    }
}

fn product(a: Number, b: Number) -> RhaiResult<Number> {
    Ok(number::scaled(a, b, ONE).ok_or("the number is too large")?)
}

fn quotient(a: Number, b: Number) -> RhaiResult<Number> {
    Ok(number::scaled(a, ONE, b).ok_or(if b == 0 { "it divides by zero" } else { "the number is too large" })?)
}

/// Rhai adds and compares millionths rightly by itself. This has the rest.
fn register_arithmetic(module: &mut Module) {
    module.set_native_fn("*", product);
    module.set_native_fn("/", quotient);
    module.set_native_fn("*=", |a: &mut Number, b: Number| product(*a, b).map(|result| *a = result));
    module.set_native_fn("/=", |a: &mut Number, b: Number| quotient(*a, b).map(|result| *a = result));
    module.set_native_fn("-", |a: Number| product(a, -ONE));
    module.set_native_fn("!", |a: bool| RhaiResult::Ok(!a));
    module.set_native_fn("==", |a: Player, b: Player| RhaiResult::Ok(a == b));
    module.set_native_fn("!=", |a: Player, b: Player| RhaiResult::Ok(a != b));
    module.set_native_fn("to_string", |value: Dynamic| RhaiResult::Ok(text_of(&value)));
    module.set_native_fn("+", |a: &str, b: Number| RhaiResult::Ok(format!("{a}{}", number::format(b))));
    module.set_native_fn("+", |a: Number, b: &str| RhaiResult::Ok(format!("{}{b}", number::format(a))));
    module.set_native_fn("contains", |range: Range<Number>, a: Number| RhaiResult::Ok(range.contains(&a)));
    module.set_native_fn("contains", |range: RangeInclusive<Number>, a: Number| RhaiResult::Ok(range.contains(&a)));
    module.set_iter(TypeId::of::<Range<Number>>(), |range| {
        Box::new(range.cast::<Range<Number>>().step_by(ONE as usize).map(Dynamic::from))
    });
    module.set_iter(TypeId::of::<RangeInclusive<Number>>(), |range| {
        Box::new(range.cast::<RangeInclusive<Number>>().step_by(ONE as usize).map(Dynamic::from))
    });
}

static LIBRARY: LazyLock<Shared<Module>> = LazyLock::new(|| {
    let mut module = Module::new();
    register_arithmetic(&mut module);
    module.set_custom_type::<Player>("player");
    module.set_custom_type::<Players>("players");
    module.set_iterable::<Players>();
    for word in WORDS.iter() {
        register(&mut module, word);
    }
    module.build_index();
    module.into()
});

/// An engine that can compile. Rhai's own defaults for these limits differ between builds.
pub(super) fn bare_engine() -> Engine {
    let mut engine = Engine::RAW;
    engine.set_max_operations(MOST_OPERATIONS);
    engine.set_max_call_levels(DEEPEST_CALL);
    engine.set_max_expr_depths(DEEPEST_NESTING, DEEPEST_NESTING);
    engine.set_max_functions(MOST_FUNCTIONS);
    engine.set_max_variables(4 * MOST_VARIABLES);
    engine.set_max_string_size(LONGEST_TEXT);
    engine.set_allow_anonymous_fn(false);
    // Otherwise Rhai would multiply and divide by itself.
    engine.set_fast_operators(false);
    engine
}

/// An engine that runs handlers on `shared`.
pub(super) fn engine_for(shared: &SharedCall) -> Engine {
    let mut engine = bare_engine();
    engine.register_global_module(LIBRARY.clone());
    engine.set_default_tag(Dynamic::from(shared.clone()));
    let shared = shared.clone();
    engine.on_var(move |name, _, _| match lowering::resolved(name) {
        Some(Resolved::Word(index)) => Ok(Some(run(&WORDS[index], &mut shared.lock(), &[])?)),
        Some(Resolved::Property(index)) => Ok(shared.lock().properties.get(index).cloned()),
        None => Ok(None),
    });
    engine
}

fn too_many_operations() -> String {
    format!("one call took more than {MOST_OPERATIONS} operations; is there a loop that never ends?")
}

/// Rhai's names for types, in the manual's words.
fn in_plain_words(text: &str) -> String {
    let text = text.replace("&str | ImmutableString | String", "text").replace("i64", "number");
    lowering::without_prefixes(
        &text.replace("string", "text").replace("bool", "true or false").replace("()", "nothing"),
    )
}

/// Its line, if it has one, and its cause.
pub(super) fn describe(error: &EvalAltResult) -> (Option<u32>, String) {
    let inner = error.unwrap_inner();
    let cause = match inner {
        EvalAltResult::ErrorTooManyOperations(_) => too_many_operations(),
        EvalAltResult::ErrorStackOverflow(_) => format!("functions call each other more than {DEEPEST_CALL} deep"),
        EvalAltResult::ErrorDataTooLarge(..) => format!("a text grew longer than {LONGEST_TEXT} bytes"),
        EvalAltResult::ErrorRuntime(value, _) => text_of(value),
        EvalAltResult::ErrorArithmetic(cause, _) if cause.contains("zero") => "it divides by zero".into(),
        EvalAltResult::ErrorArithmetic(..) => "the number is too large".into(),
        EvalAltResult::ErrorFunctionNotFound(signature, _) => {
            let (name, types) = signature.split_once(" (").unwrap_or((signature, ")"));
            format!("`{}` cannot be used with ({}", lowering::without_prefixes(name), in_plain_words(types))
        }
        EvalAltResult::ErrorMismatchDataType(wanted, found, _) => {
            format!("this must be {}, and is {}", in_plain_words(wanted), in_plain_words(found))
        }
        EvalAltResult::ErrorDotExpr(..) | EvalAltResult::ErrorPropertyNotFound(..) => {
            "what stands before this dot has no such value".into()
        }
        EvalAltResult::ErrorFor(_) => "`for` can only go through a range such as 0..3, or through `players`".into(),
        other => in_plain_words(other.to_string().split(" (line").next().unwrap_or("")),
    };
    (inner.position().line().or(error.position().line()).map(|line| line as u32), cause)
}
