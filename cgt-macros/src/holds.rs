//! `holds!` and `assert_holds!`: a statement's logic becomes Rust's, and each operand a literal.

use cgt_syntax::literal::{Kind, Plan};
use cgt_syntax::{Connective, Error, Expr, ExprId, Relation, Tree};
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{format_ident, quote};

use crate::source::Source;
use crate::{literal, respacing};

/// How deeply a statement's logic may nest, which the compiler must then follow.
const MAX_DEPTH: usize = 256;

/// Expands `$crate statement`.
pub(crate) fn expand(input: TokenStream) -> syn::Result<TokenStream> {
    let (cgt, tokens) = literal::split_crate(input)?;
    test(&cgt, &tokens).or_else(|error| literal::unless_unread(error, &tokens, quote!(bool)))
}

fn test(cgt: &TokenTree, tokens: &TokenStream) -> syn::Result<TokenStream> {
    let statement = Statement::new(cgt, tokens)?;
    let (last, test) = (&statement.last, statement.truth(statement.tree.root(), 0)?);
    Ok(quote!({
        let mut #last = #cgt::__private::LastComparison::default();
        #test
    }))
}

/// Expands `$crate statement`, which a comma and the arguments of `format!` may follow.
pub(crate) fn expand_assertion(input: TokenStream) -> syn::Result<TokenStream> {
    let (cgt, tokens) = literal::split_crate(input)?;
    assertion(&cgt, &tokens).or_else(|error| literal::unless_unread(error, &tokens, quote!(())))
}

fn assertion(cgt: &TokenTree, tokens: &TokenStream) -> syn::Result<TokenStream> {
    let mut tokens = Vec::from_iter(tokens.clone());
    let is_comma =
        |token: &TokenTree| matches!(token, TokenTree::Punct(comma) if comma.as_char() == ',');
    tokens.pop_if(|last| is_comma(last));
    // No literal holds a text, so one after a comma begins the message.
    let end = tokens
        .array_windows()
        .position(|[a, b]| is_comma(a) && Source::from_string(b.clone().into()).is_some());
    let message = match end {
        Some(comma) => {
            let format = TokenStream::from_iter(tokens.drain(comma..).skip(1));
            quote!(::std::format!(": {}", ::std::format_args!(#format)))
        }
        None => quote!(""),
    };

    let statement = Statement::new(cgt, &TokenStream::from_iter(tokens))?;
    let root = statement.tree.root();
    let (last, test, text) = (&statement.last, statement.truth(root, 0)?, statement.written(root));
    Ok(quote!({
        let mut #last = #cgt::__private::LastComparison::default();
        let holds: bool = #test;
        if !holds {
            ::std::panic!("`{}` does not hold{}{}", #text, #message, #last);
        }
    }))
}

struct Statement<'a> {
    cgt: &'a TokenTree,
    source: Source,
    tree: Tree,
    /// The variable that keeps the last comparison.
    last: Ident,
}

impl<'a> Statement<'a> {
    fn new(cgt: &'a TokenTree, tokens: &TokenStream) -> syn::Result<Statement<'a>> {
        let (source, tree) = literal::parse(tokens)?;
        respacing::check(tokens)?;
        Ok(Statement { cgt, source, tree, last: Ident::new("last", Span::mixed_site()) })
    }

    fn truth(&self, id: ExprId, depth: usize) -> syn::Result<TokenStream> {
        let refuse = |message, remedy| {
            Err(self.source.error(&Error::new(self.tree.span(id), message).with_help(remedy)))
        };
        // A call groups a part as parentheses would, and draws no warning that they are unused.
        let part =
            |id| self.truth(id, depth + 1).map(|test| quote!(::std::convert::identity(#test)));
        Ok(match &self.tree[id] {
            _ if depth > MAX_DEPTH => {
                return refuse("this statement is nested too deeply", "split it up");
            }
            Expr::Chain(first, rest) => self.chain(*first, rest)?,
            &Expr::Not(p) => {
                let p = part(p)?;
                quote!(!#p)
            }
            &Expr::Connective(word, p, q) => {
                let (p, q) = (part(p)?, part(q)?);
                match word {
                    Connective::And => quote!(#p && #q),
                    Connective::Or => quote!(#p || #q),
                    Connective::Implies => quote!(!#p || #q),
                    Connective::Iff => quote!(#p == #q),
                }
            }
            Expr::Quantified(..) | Expr::Let(..) | Expr::If(..) | Expr::Call(..) => {
                return refuse(
                    "only comparisons of games can be tested here",
                    "do the rest in Rust, or state it in `verify::claims!`",
                );
            }
            _ => {
                return refuse(
                    "this is not a comparison",
                    "compare it with something, as in `#g > 0`",
                );
            }
        })
    }

    fn chain(&self, first: ExprId, rest: &[(Relation, ExprId)]) -> syn::Result<TokenStream> {
        let Statement { cgt, last, .. } = self;
        let is_identity = rest.iter().any(|&(relation, _)| relation == Relation::Identical);
        let kind = if is_identity { Kind::Form } else { Kind::Loopy };
        let operands = [first].into_iter().chain(rest.iter().map(|&(_, operand)| operand));
        let operands =
            operands.map(|operand| self.operand(operand, kind)).collect::<syn::Result<Vec<_>>>()?;
        let relations =
            rest.iter().map(|(relation, _)| format_ident!("{}", format!("{relation:?}")));
        Ok(quote!(#last.chain(&[#(#operands),*], &[#(#cgt::__private::Relation::#relations),*])))
    }

    /// An operand's text and its value. It is read again by itself, as it will be when it runs.
    fn operand(&self, id: ExprId, kind: Kind) -> syn::Result<TokenStream> {
        let (cgt, span) = (self.cgt, self.tree.span(id));
        let text = &self.source.text()[span.range()];
        let plan = cgt_syntax::parse_template(text).and_then(|tree| Plan::new(&tree, text, kind));
        let plan = plan.map_err(|error| self.source.error(&error.moved_by(span.start)))?;
        let value = literal::build(cgt, kind, text, &plan, self.source.splices_in(span.range()));
        let written = self.written(id);
        Ok(quote!((#written, #cgt::__private::Operand::from(#value))))
    }

    fn written(&self, id: ExprId) -> String {
        self.source.with_splices(self.tree.span(id).range())
    }
}
