-- Proofs for claims from Haff's paper. `docs/reference/lean.md` describes the sections.

-- definition cake'
theorem cake'.unfold : ∀ n m : Int, 0 ≤ n ∧ 0 ≤ m → cake' n m = if n < 2 ∨ m < 2 then 0 else
    braces ((Int.range 1 ((m + 1) / 2)).flatMap fun i => [cake' n (m - i) + cake' n (i - 1)])
      ((Int.range 1 ((n + 1) / 2)).flatMap fun i => [cake' (n - i) m + cake' (i - 1) m]) :=
  Recursion.unfold₂ cake'.eq_def 0 (by calls_are_smaller)

theorem cake'.transpose (n m : Int) (natural : 0 ≤ n ∧ 0 ≤ m) : -cake' m n = cake' n m := by
  rw [cake'.unfold n m natural, cake'.unfold m n natural.symm]
  by_cases small : n < 2 ∨ m < 2
  · rw [if_pos small, if_pos small.symm]; abelian
  rw [if_neg small, if_neg (by omega), neg_braces, List.map_flatMap, List.map_flatMap]
  congr 1 <;> refine Recursion.flatMap_congr rfl (Options.range fun i _ _ => ?_)
  · rw [← cake'.transpose n (m - i) (by omega), ← cake'.transpose n (i - 1) (by omega)]
    exact congrArg ([·]) (by dsimp only; abelian)
  · rw [← cake'.transpose (n - i) m (by omega), ← cake'.transpose (i - 1) m (by omega)]
    exact congrArg ([·]) (by dsimp only; abelian)
termination_by (n + m).toNat

-- claim haff/text/transpose
  exact fun n _ m _ => (cake'.transpose n m (by omega)).symm

-- definition bynum'
theorem bynum'.unfold : ∀ n m : Int, 0 ≤ n ∧ 0 ≤ m → bynum' n m = if n < 2 ∨ m < 2 then 0 else
    braces ((Int.range 0 (m - 1)).flatMap fun i => [bynum' n i + bynum' n (m - i - 1)])
      ((Int.range 0 (n - 1)).flatMap fun i => [bynum' i m + bynum' (n - i - 1) m]) :=
  Recursion.unfold₂ bynum'.eq_def 0 (by calls_are_smaller)

theorem bynum'.isDicotic (n m : Int) (natural : 0 ≤ n ∧ 0 ≤ m) : IsDicotic (bynum' n m) := by
  rw [bynum'.unfold n m natural]
  by_cases small : n < 2 ∨ m < 2
  · rw [if_pos small]; exact IsDicotic.zero
  rw [if_neg small]
  refine .braces (Options.mem_each 0 (Int.mem_range.2 (by omega)) (.head _))
    (Options.mem_each 0 (Int.mem_range.2 (by omega)) (.head _)) ?_ ?_ <;>
    refine Options.each (Options.range fun i _ _ => Options.one ?_)
  · exact (bynum'.isDicotic n i (by omega)).add (bynum'.isDicotic n (m - i - 1) (by omega))
  · exact (bynum'.isDicotic i m (by omega)).add (bynum'.isDicotic (n - i - 1) m (by omega))
termination_by (n + m).toNat

-- claim haff/text/boards-infinitesimal
  exact fun n _ m _ => have dicotic := bynum'.isDicotic n m (by omega); ⟨dicotic, dicotic.isInfinitesimal⟩

-- claim haff/text/aw-uptimal-plus
  rintro u ⟨s, d, digits⟩ e
  rw [digits.uptimalDigit 1]
  exact ((digits.add (.start 0 e)).as (g := u + e • upPower (fraction 3 1))).hasAtomicWeight (d 1)

-- definition spelt'
/-- The sum has the digits of `u`, since none of those lies beyond its birthday. -/
theorem spelt'.digits {u : Game} {s : Int} {d : Int → Int} (digits : Digits u s 0 d) (e : Int) :
    Digits (spelt' u e) 0 e d := by
  refine ⟨u.canonical.birthday, digits.beyond_birthday, ?_⟩
  have sum := sum_range (first := 1) (last := birthday u) (term := fun i => uptimalDigit u i • upPower (integer i))
    (fun i => series d i.toNat) (fun i _ _ => by
      obtain ⟨n, rfl⟩ : ∃ n : Nat, i = n + 1 := ⟨(i - 1).toNat, by omega⟩
      rw [digits.uptimalDigit _, show (n + 1 : Int).toNat = n + 1 by omega, show (n + 1 - 1 : Int).toNat = n by omega, series]
      abelian) (by unfold birthday; omega)
  rw [spelt', sum]
  show _ + (series d u.canonical.birthday - 0) = _
  abelian

-- definition lead_from'
/-- It stops at the first digit from `i` on that is not at the level. If that is 0 there may be none. -/
theorem lead_from'.finds {u : Game} {s : Int} {d : Int → Int} (digits : Digits u s 0 d) (level i : Int) (positive : 1 ≤ i) :
    ∃ p, i ≤ p ∧ lead_from' i u level = d p - level ∧ (∀ j, i ≤ j → j < p → d j = level) ∧
      (d p = level → ∀ j, p ≤ j → d j = 0) := by
  have unfolded : lead_from' i u level =
      if ¬ uptimalDigit u i = level ∨ birthday u < i then uptimalDigit u i - level else lead_from' (i + 1) u level := by
    refine Recursion.unfold _ (fun _ => True) (fun a : Int × Game × Int => (birthday a.2.1 + 1 - a.1).toNat) ?_ (i, u, level) trivial
    exact fun a f g _ same => ite_congr rfl (fun _ => rfl) fun _ => same _ trivial (by dsimp only; omega)
  rw [unfolded, digits.uptimalDigit i]
  by_cases stops : ¬ d i = level ∨ birthday u < i
  · exact ⟨i, by omega, if_pos stops, by omega, fun _ j _ => digits.beyond_birthday j (by omega)⟩
  obtain ⟨p, _, own, before, last⟩ := lead_from'.finds digits level (i + 1) (by omega)
  exact ⟨p, by omega, (if_neg stops).trans own, by grind, last⟩
termination_by (birthday u + 1 - i).toNat

-- definition lead'
/-- Its sign says how the entries compare with those of the level. -/
theorem lead'.sign {u : Game} {s : Int} {d : Int → Int} (digits : Digits u s 0 d) (e level : Int) :
    0 < lead' u e level ∧ Digits.Above level e d ∨
    lead' u e level < 0 ∧ Digits.Above (-level) (-e) (fun i => -d i) ∨
    lead' u e level = 0 ∧ level = 0 ∧ e = 0 ∧ ∀ i, 1 ≤ i → d i = 0 := by
  have at_place (p : Int) (le : 1 ≤ p) (plain : p = 1 ∨ e = 0) (before : ∀ j, 1 ≤ j → j < p → d j = level) (differs : d p ≠ level) :
      0 < d p - level ∧ Digits.Above level e d ∨ d p - level < 0 ∧ Digits.Above (-level) (-e) (fun i => -d i) :=
    if _ : level < d p then .inl ⟨by omega, .inr ⟨p, by omega, before⟩⟩
    else .inr ⟨by omega, .inr ⟨p, by arithmetic, fun j low high => by simp [before j low high]⟩⟩
  rw [lead', digits.uptimalDigit 1]
  by_cases first : d 1 = level
  case neg => rw [if_pos first]; exact (at_place 1 (by omega) (by omega) (by omega) first).imp_right .inl
  rw [if_neg (by omega)]
  by_cases plain : e = 0
  case neg =>
    rw [if_pos plain]
    exact if _ : 0 < e then .inl ⟨by omega, .inl (by omega)⟩ else .inr (.inl ⟨by omega, .inl (by arithmetic)⟩)
  obtain ⟨p, _, own, before, last⟩ := lead_from'.finds digits level 2 (by omega)
  rw [if_neg (by omega), own]
  by_cases same : d p = level
  · have := last same p (by omega)
    exact .inr (.inr ⟨by omega, by omega, plain, by grind⟩)
  · exact (at_place p (by omega) (.inr plain) (by grind) same).imp_right .inl

-- claim haff/sign-rule/without-star
  suffices all : ∀ u, IsUptimal u → ∀ e, has_leading_sign' u e from ⟨fun u own e _ => all u own e, all⟩
  rintro u ⟨s, d, digits⟩ e
  have spelt := spelt'.digits digits e
  have same {a b : Game} (ha : Wins a) (hb : Wins b) : outcome (a - 0) = outcome (b - 0) :=
    (outcome_eq_L.2 ⟨ha.as.second, ha.as.first⟩).trans (outcome_eq_L.2 ⟨hb.as.second, hb.as.first⟩).symm
  have opposite {a : Game} (ha : Wins (-a)) : outcome (a - 0) = .R :=
    outcome_eq_R.2 ⟨not_le_iff_first.2 ha.first.as, le_iff_second.2 ha.second.as⟩
  unfold has_leading_sign'
  obtain ⟨_, above⟩ | ⟨_, below⟩ | ⟨zero, _, _, none⟩ := lead'.sign digits e 0
  · exact same (spelt.wins above) (integer_eq ▸ (powerOfTwo_wins 0).smul _)
  · rw [opposite (spelt.neg.wins below), integer_eq, opposite ((powerOfTwo_wins 0).smul (-lead' u e 0)).as]
  · rw [zero, integer_zero, spelt.eq_zero (by omega) none]

-- claim haff/sign-rule/with-star
  suffices all : ∀ u, IsUptimal u → ∀ e, beats_star_by_lead' u e from ⟨fun u own e _ => all u own e, all⟩
  rintro u ⟨s, d, digits⟩ e
  have starred : Digits (spelt' u e - star) 1 e d := (((spelt'.digits digits e).add (.start 1 0)).congr rfl (by omega) (by omega)).as
  rw [beats_star_by_lead', le_iff_second]
  obtain ⟨positive, above⟩ | ⟨_, below⟩ | ⟨_, _, _⟩ := lead'.sign digits e 1
  · exact iff_of_true (starred.wins above).second positive
  · exact iff_of_false (fun second => (starred.first_neg below).absurd second.as) (by omega)
  · omega
