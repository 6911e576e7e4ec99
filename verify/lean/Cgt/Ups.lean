import Cgt.Nimbers

/-!
# The powers of up

Each power is the difference of two of the games `* : x`, and outweighs all multiples of the next.
`docs/reference/prover.md` gives the same steps in words.
-/

namespace Game

/-- `* : x`. -/
noncomputable def colon (x : Game) : Game := ordinalSum star.canonical x

namespace Colon

/-- `* : n`, which is `↑^[n] + *`. -/
scoped notation "C " n:max => colon (integer n)
/-- `* : 1/2`. -/
scoped notation "C½" => colon (halved 1)
/-- `↑^(n + 1)`. -/
scoped notation "U " n:max => (colon (integer (n + 1)) - colon (integer n))
/-- `↑^(3/2)`. -/
scoped notation "U½" => (colon (integer 1) - colon (halved 1))

end Colon
open Colon

variable {t x y : Game} {n m k : Int}

theorem upSum_eq : upSum x = colon x - star := rfl

private theorem colon_braces (l r : List Game) : colon (braces l r) = braces (0 :: l.map colon) (0 :: r.map colon) := by
  have star_is : Form.IsCanonical (.mk [0] [0]) := by
    have zero : Form.IsCanonical 0 := by rw [Form.IsCanonical]; simp
    rw [Form.IsCanonical]; simp [zero]
  have same := Form.identical_iff.1 <| star.isCanonical.unique star_is <|
    Form.value_eq_iff.1 (by rw [value_canonical, Form.value_mk]; exact star_eq_braces)
  have zero {side : List Form} (all : ∀ x ∈ side, ∃ y ∈ [0], x.Identical y)
      (some : ∀ y ∈ [0], ∃ x ∈ side, x.Identical y) (z : Game) : z ∈ side.map Form.value ↔ z = 0 := by
    simp only [List.mem_singleton, exists_eq_left, forall_eq] at all some
    obtain ⟨x, m, e⟩ := some
    exact ⟨fun h => by obtain ⟨x, m, rfl⟩ := List.mem_map.1 h; exact (all x m).value_eq,
      fun h => List.mem_map.2 ⟨x, m, e.value_eq.trans h.symm⟩⟩
  rw [colon, ordinalSum_braces]
  apply braces_congr <;> intro z <;> rw [List.mem_append, List.mem_cons]
  · rw [zero same.1 same.2.1]; rfl
  · rw [zero same.2.2.1 same.2.2.2]; rfl

theorem colon_neg (x : Game) : colon (-x) = -colon x := by
  obtain ⟨x, rfl⟩ := x.exists_form
  induction x using Form.induction with | step x left right
  rw [x.value_eq_braces, neg_braces, colon_braces, colon_braces, neg_braces]
  simp only [List.map_cons, List.map_map, Function.comp_def, List.map_congr_left left, List.map_congr_left right]
  rw [show -(0 : Game) = 0 by abelian]

theorem colon_zero : C 0 = star := by
  rw [integer_zero, zero_eq_braces, colon_braces]; exact star_eq_braces.symm

theorem colon_succ (natural : 0 ≤ n := by omega) : C (n + 1) = braces [0, C n] [0] := by
  rw [integer_succ natural, colon_braces]; rfl

theorem colon_half : C½ = braces [0, star] [0, C 1] := by
  have one : halved 0 = integer 1 := (one_smul _).symm
  rw [← colon_zero, integer_zero, halved, colon_braces, one]; rfl

theorem colon_mono (le : Second (y - x)) : Second (colon y - colon x) :=
  le_iff_second.1 (Form.value_le_iff.2 ((Form.ordinalSum_le_iff _).2 (le_iff_second.2 le)))

theorem colon_le (n m : Int) (le : m ≤ n := by omega) : Second (C n - C m) :=
  colon_mono (((powerOfTwo_wins 0).second.smul (n - m)).as (by rw [integer_eq, integer_eq]; abelian))

theorem colon_star (n : Int) (natural : 0 ≤ n := by omega) : Second (C n - star) := colon_zero ▸ colon_le n 0

theorem half_star : Second (C½ - star) :=
  colon_zero ▸ colon_mono ((halved_wins 1).second.as (by rw [integer_zero]; abelian))

/-- Either player can move from `* : x` to 0. -/
theorem First.colon (x : Game) : First (colon x) := by
  rw [eq_braces x]; exact (First.left (x := 0) (colon_braces ..)).as

theorem First.neg_colon (x : Game) : First (-Game.colon x) := by
  rw [eq_braces x]; exact (First.right (x := 0) (colon_braces ..)).as

theorem Answered.colon (h : First (t - C n)) (natural : 0 ≤ n := by omega) : Answered t (C n) := by
  induction n, natural using Int.upward with
  | zero => exact .braces (colon_zero.trans star_eq_braces) (Options.one h.as)
  | succ n _ _ => exact .braces colon_succ (Options.one h.as)

private theorem power_wins {B : Game} (e : B = braces [0] [-colon x]) : Wins B :=
  ⟨(First.left (x := 0) e).as, (Answered.braces e (Options.one (First.neg_colon x).as)).second⟩

/-- Haff's Lemma 3.6. -/
theorem power_eq {n : Int} (natural : 0 ≤ n := by omega) : U n = braces [0] [-C n] := by
  generalize e : braces [0] [-C n] = B
  have e := e.symm
  have positive := power_wins e
  have own := colon_succ natural
  apply eq_of_second
  · refine (((Answered.braces e (Options.one ?_)).add (.neg_braces own (Options.cons ?_ (Options.one ?_)))).add
      (.colon (n := n) ?_)).second
    · exact (First.neg_colon (integer (n + 1))).as
    · exact ((First.colon (integer n)).add positive.second).as
    · exact positive.first.as
    · exact ((First.neg_colon (integer (n + 1))).add positive.second).as
  · have to_zero : First (C (n + 1) - B) :=
      (((First.right (x := -C n) e).add (colon_star (n + 1))).add (colon_star n)).as
    have earlier : Answered (U n - B) (-C n) := by
      by_cases zero : n = 0
      · exact .neg_braces (zero ▸ colon_zero.trans star_eq_braces) (Options.one to_zero.as)
      obtain ⟨k, rfl⟩ : ∃ k, n = k + 1 := ⟨n - 1, by omega⟩
      have smaller : B ≤ U k := by
        rw [e, power_eq (n := k)]
        exact le_of_options (Options.one ⟨0, by simp, le_refl 0⟩)
          (Options.one ⟨-C (k + 1), by simp, le_iff_second.2 (colon_le (k + 1) k).as⟩)
      exact .neg_braces colon_succ (Options.cons to_zero.as
        (Options.one ((First.left (x := C (k + 1)) own).add (le_iff_second.1 smaller)).as))
    exact (((Answered.colon (n := n + 1) (First.right (x := -C n) e).as).add earlier).add
      (.neg_braces e (Options.one (First.left (x := C n) own).as))).second
termination_by n.toNat

/-- Haff's equation 3.8. -/
theorem half_power_eq : U½ = braces [0] [-C½] := by
  generalize e : braces [0] [-C½] = B
  have e := e.symm
  have positive := power_wins e
  have one : C 1 = braces [0, star] [0] := colon_zero ▸ colon_succ (n := 0)
  have to_star := First.left (x := star) colon_half
  apply eq_of_second
  · refine (((Answered.braces e (Options.one ?_)).add (.neg_braces one (Options.cons ?_ (Options.one ?_)))).add
      (.braces colon_half (Options.cons ?_ (Options.one ?_)))).second
    · exact (First.neg_colon (integer 1)).as
    · exact ((First.colon (halved 1)).add positive.second).as
    · exact (to_star.add positive.second).as
    · exact ((First.neg_colon (integer 1)).add positive.second).as
    · exact positive.first.as
  · have reply := First.right (x := -C½) e
    have two_ups : Second (C 1 + star + C½) := by
      refine (((Answered.colon (n := 1) to_star.as).add (.star (to_star.add (colon_star 1)).as)).add
        (.braces colon_half (Options.cons (First.left (x := star) one).as (Options.one ?_)))).second
      exact ((First.colon (integer 1)).add (colon_star 1)).as
    refine (((Answered.colon (n := 1) reply.as).add (.neg_braces colon_half (Options.cons ?_ (Options.one ?_)))).add
      (.neg_braces e (Options.one (First.right (x := C 1) colon_half).as))).second
    · exact ((reply.add (colon_star 1)).add half_star).as
    · exact (reply.add two_ups).as

theorem power_positive (n : Int) (natural : 0 ≤ n := by omega) : Wins (U n) := power_wins power_eq
theorem half_power_positive : Wins U½ := power_wins half_power_eq

theorem upPower_eq_colon (natural : 0 ≤ n := by omega) : upPower (integer (n + 1)) = U n := by
  rw [power_eq, upPower, upSum_eq, show integer (n + 1) - integer 1 = integer n by simp only [integer_eq]; abelian]
  congr 2; abelian

theorem three_halves_eq_colon : upPower (fraction 3 1) = U½ := by
  rw [half_power_eq, upPower, upSum_eq, show fraction 3 1 - integer 1 = halved 1 by
    unfold integer fraction; abelian [(-1, halved_succ 0)]]
  congr 2; abelian

/-- `A` outweighs all multiples of the next power `B = {0 | -c}`, also when `c` is added. -/
private theorem outweighs {A B : Game} (e : B = braces [0] [-colon x]) (positive : Wins A)
    (moves : ∀ t, First (t - colon x) → First (t + B) → Answered t A ∧ Answered t (colon x))
    (m : Int) (natural : 0 ≤ m) : Wins (A - m • B) ∧ Wins (colon x + A - m • B) := by
  have next (m : Int) (natural : 0 ≤ m) (plain : Wins (A - m • B)) : Wins (colon x + A - m • B) := by
    have first := (First.colon x).add plain.second
    have gains : First (colon x + A - m • B + B) := (first.add (power_wins e).second).as
    have ⟨a, c⟩ := moves (colon x + A - m • B) plain.first.as gains
    exact ⟨first.as, ((c.add a).add ((Answered.neg_braces e (Options.one gains.as)).smul m)).second⟩
  suffices plain : Wins (A - m • B) from ⟨plain, next m natural plain⟩
  induction m, natural using Int.upward with
  | zero => exact positive.as
  | succ m natural ih =>
    have reply := First.right (x := -colon x) e
    have ⟨a, _⟩ := moves (A - (m + 1) • B) (reply.add ih.second).as ih.first.as
    exact ⟨(reply.add (next m natural ih).second).as,
      (a.add ((Answered.neg_braces e (Options.one ih.first.as)).smul (m + 1))).second⟩

theorem power_outweighs (n m : Int) (hn : 0 ≤ n := by omega) (hm : 0 ≤ m := by omega) :
    Wins (U n - m • U (n + 1)) ∧ Wins (C (n + 1) + U n - m • U (n + 1)) :=
  outweighs power_eq (power_positive n) (fun _ h _ => ⟨.braces power_eq (Options.one h.as), .colon h⟩) m hm

theorem half_power_outweighs (m : Int) (hm : 0 ≤ m := by omega) :
    Wins (U½ - m • U 1) ∧ Wins (C 1 + U½ - m • U 1) :=
  outweighs power_eq half_power_positive (fun _ h _ => ⟨.braces half_power_eq (Options.one h.as), .colon h⟩) m hm

theorem Answered.half (zero : First (t - C½)) (next : First (t + U½)) :
    Answered t (C½ - Game.star) ∧ Answered t C½ :=
  have own : Answered t C½ := .braces colon_half (Options.cons zero.as (Options.one next.as))
  ⟨(own.add (.star (zero.add half_star).as)).as, own⟩

theorem half_outweighs (m : Int) (hm : 0 ≤ m := by omega) :
    Wins (C½ - star - m • U½) ∧ Wins (C½ + (C½ - star) - m • U½) :=
  outweighs half_power_eq ⟨First.left colon_half, half_star⟩ (fun _ => Answered.half) m hm

/-- A game of atomic weight 1 is greater than any nimber from `*2` on. -/
theorem half_beats_nimber (m stars : Int) (remote : 2 ≤ n) (natural : 0 ≤ m := by omega) :
    Wins (C½ - m • U½ + stars • star + nimber n) := by
  -- Left can always get rid of the nimber, and leave as many stars as she likes.
  have clears (stars j : Int) (natural : 0 ≤ j) : First (stars • star + nimber j) ∨ stars • star + nimber j = 0 := by
    by_cases small : j = stars % 2
    · obtain rfl | rfl : j = 0 ∨ j = 1 := by omega
      · exact .inr (by abelian [(1, nimber_zero (n := 0))])
      · exact .inr (by abelian)
    obtain even | odd : stars % 2 = 0 ∨ stars % 2 = 1 := by omega
    · exact .inl ((First.nimber j 0).as (by abelian [(1, nimber_zero (n := 0))]))
    by_cases zero : j = 0
    · exact .inl (First.star.as (by abelian [(1, nimber_zero (n := j))]))
    · exact .inl (First.nimber j 1).as
  have first (m stars j : Int) (hm : 0 ≤ m) (hj : 0 ≤ j) : First (C½ - m • U½ + stars • star + nimber j) := by
    obtain h | h := clears (stars + 1) j hj
    · exact (h.add (half_outweighs m).1.second).as
    · exact (half_outweighs m).1.first.as (by abelian [(1, h)])
  refine ⟨first m stars n natural (by omega), ?_⟩
  have step (m : Int) (natural : 0 ≤ m) (zero : First (-(m • U½) + stars • star + nimber n)) :
      Second (C½ - m • U½ + stars • star + nimber n) := by
    have gains := (first m stars n natural (by omega)).add half_power_positive.second
    exact ((((Answered.half zero.as gains.as).2.add
      ((Answered.neg_braces half_power_eq (Options.one gains.as)).smul m)).add
      ((Answered.star (first m (stars + 1) n natural (by omega)).as).smul (stars % 2))).add
      (.nimber n fun j hj _ => (first m stars j natural hj).as)).second
  induction m, natural using Int.upward with
  | zero =>
    refine step 0 (by omega) ?_
    obtain even | odd : stars % 2 = 0 ∨ stars % 2 = 1 := by omega
    · exact (First.nimber n 0).as (by abelian [(1, nimber_zero (n := 0))])
    · exact (First.nimber n 1).as
  | succ m natural ih => exact step (m + 1) (by omega) ((First.right (x := -C½) half_power_eq).add ih).as

end Game
