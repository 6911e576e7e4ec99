//! Each kind of mistake in a literal or a claim is one compile error, at the user's token, with the remedy.
//! After a change of wording, `TRYBUILD=overwrite cargo test --test ui` renews the expected text.

#[test]
fn mistakes_do_not_compile() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}
