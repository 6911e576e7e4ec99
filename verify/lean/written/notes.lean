-- Proofs for claims from the course notes. `docs/reference/lean.md` describes the sections.

-- claim notes/lemma-1
  rintro n natural s - t - ⟨⟨⟨s_zero, t_zero⟩, s_step⟩, t_step⟩
  suffices all : ∀ k, 0 ≤ k → k ≤ n → bit' s k ∧ bit' t k from all n natural (by omega)
  intro k natural
  induction k, natural using Int.upward with
  | zero => exact fun _ => ⟨s_zero, t_zero⟩
  | succ k _ ih =>
    intro _
    have inside : k ∈ Int.range 0 (n - 1) := Int.mem_range.2 (by omega)
    have := s_step k inside; have := t_step k inside; have := ih (by omega)
    grind

-- definition heap'
theorem heap'.unfold : ∀ n : Int, 0 ≤ n → heap' n =
    .mk ((Int.range 0 (n - 1)).flatMap fun j => [heap' j]) ((Int.range 0 (n - 1)).flatMap fun j => [heap' j]) :=
  Recursion.unfold₁ heap'.eq_def 0 (by calls_are_smaller)

theorem heap'.value (n : Int) (natural : 0 ≤ n := by arithmetic) : (heap' n).value = nimber n :=
  Form.value_of_heaps heap'.unfold n natural

-- claim notes/theorem-12
  intro n hn m hm
  have natural : 0 ≤ n.nimSum m := by
    obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le hn
    obtain ⟨m, rfl⟩ := Int.eq_ofNat_of_zero_le hm
    exact Int.natCast_nonneg (n ^^^ m)
  rw [Form.value_add, heap'.value n, heap'.value m, heap'.value _ natural, nimber_nimSum]

-- claim notes/proposition-13
  refine fun a _ => Recursion.induction fun b _ ih => ?_
  have options (n : Int) (natural : 0 ≤ n) (x : Form) :
      (x ∈ (heap' n).left ↔ ∃ k, (0 ≤ k ∧ k ≤ n - 1) ∧ x = heap' k) ∧ (heap' n).right = (heap' n).left := by
    rw [heap'.unfold n natural]; simp [Int.mem_range]
  have same (n : Int) (natural : 0 ≤ n) := (options n natural 0).2
  have lefts : (∀ x ∈ ((heap' a).ordinalSum (heap' b)).left, ∃ y ∈ (heap' (a + b)).left, x.Identical y) ∧
      ∀ y ∈ (heap' (a + b)).left, ∃ x ∈ ((heap' a).ordinalSum (heap' b)).left, x.Identical y := by
    simp only [Form.left_ordinalSum, List.mem_append, List.mem_map, (options a (by omega) _).1,
      (options b (by omega) _).1, (options (a + b) (by omega) _).1]
    constructor
    · rintro _ (⟨k, _, rfl⟩ | ⟨_, ⟨k, _, rfl⟩, rfl⟩)
      · exact ⟨_, ⟨k, by omega, rfl⟩, .refl _⟩
      · exact ⟨_, ⟨a + k, by omega, rfl⟩, ih k (by omega)⟩
    · rintro _ ⟨k, _, rfl⟩
      by_cases low : k < a
      · exact ⟨_, .inl ⟨k, by omega, rfl⟩, .refl _⟩
      · exact ⟨_, .inr ⟨_, ⟨k - a, by omega, rfl⟩, rfl⟩, by simpa [show a + (k - a) = k by omega] using ih (k - a) (by omega)⟩
  rw [Form.identical_iff, Form.right_ordinalSum, same a (by omega), same b (by omega), same (a + b) (by omega),
    ← Form.left_ordinalSum]
  exact ⟨lefts.1, lefts.2, lefts.1, lefts.2⟩

-- definition bit'
theorem bit'.unfold : ∀ s k : Int, 0 ≤ s ∧ 0 ≤ k → bit' s k = if k = 0 then s % 2 = 1 else bit' (s / 2) (k - 1) :=
  Recursion.unfold₂ bit'.eq_def 0 (by calls_are_smaller)

theorem bit'.zero (s : Int) (natural : 0 ≤ s) : bit' s 0 ↔ s % 2 = 1 := by
  rw [bit'.unfold s 0 (by omega), if_pos rfl]

theorem bit'.succ (s k : Int) (natural : 0 ≤ s) (positive : 0 < k) : bit' s k ↔ bit' (s / 2) (k - 1) := by
  rw [bit'.unfold s k (by omega), if_neg (by omega)]

/-- A number is at least 2 to the place of each of its bits. -/
theorem bit'.le (s : Int) (k : Nat) (natural : 0 ≤ s) (set : bit' s k) : 2 ^ k ≤ s := by
  induction k generalizing s with
  | zero => have := (bit'.zero s natural).1 set; omega
  | succ k ih =>
    have := ih (s / 2) (by omega) (by simpa using (bit'.succ s _ natural (by omega)).1 set)
    omega

-- claim notes/theorem-15
  intro all
  have equal := all 0 (by omega) 1 (by
    rw [floor_powerOfTwo 0 0, floor_powerOfTwo (0 + 1) 1, Int.mem_range]; omega)
  rw [heap'.value 0, nimber_zero, Form.value_eq_braces] at equal
  have first := First.left (x := (heap' 0).value) equal.symm (List.mem_map_of_mem
    (Options.mem_each 0 (Int.mem_range.2 (by omega)) (Options.mem_provided ((bit'.zero 1 (by omega)).2 rfl) (.head _))))
  rw [heap'.value 0, nimber_zero] at first
  exact first.absurd Second.zero.as

-- definition least_missing'
theorem least_missing'.is_least (s : Int) (natural : 0 ≤ s) :
    0 ≤ least_missing' s ∧ ¬ bit' s (least_missing' s) ∧ ∀ k, 0 ≤ k → k < least_missing' s → bit' s k := by
  have unfolded : least_missing' s = if s % 2 = 1 then 1 + least_missing' (s / 2) else 0 :=
    Recursion.unfold₁ least_missing'.eq_def 0 (by calls_are_smaller) s natural
  rw [unfolded]
  by_cases odd : s % 2 = 1
  case neg => rw [if_neg odd, bit'.zero s natural]; exact ⟨by omega, odd, fun _ _ _ => by omega⟩
  obtain ⟨_, missing, below⟩ := least_missing'.is_least (s / 2) (by omega)
  rw [if_pos odd, bit'.succ s _ natural (by omega), Int.add_comm 1, Int.add_sub_cancel]
  exact ⟨by omega, missing, fun k _ _ =>
    if zero : k = 0 then zero ▸ (bit'.zero s natural).2 odd else (bit'.succ s k natural (by omega)).2 (below _ (by omega) (by omega))⟩
termination_by s.toNat

-- claim notes/theorem-15/corrected
  intro n natural s inside
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le natural
  rw [floor_powerOfTwo n n, floor_powerOfTwo (n + 1) (n + 1), Int.mem_range] at inside
  have : (0 : Int) < 2 ^ n := Int.pow_pos (by omega)
  obtain ⟨natural, missing, below⟩ := least_missing'.is_least s (by omega)
  have in_range (k : Int) (natural : 0 ≤ k) (set : bit' s k) : k ≤ n := by
    obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le natural
    refine Classical.byContradiction fun _ => ?_
    have := bit'.le s k (by omega) set
    have : (2 : Int) ^ (n + 1) ≤ 2 ^ k := by exact_mod_cast Nat.pow_le_pow_right (n := 2) (by omega) (by omega)
    omega
  rw [heap'.value _ natural, with_heaps', Form.value_mk]
  refine braces_eq_mex natural (List.forall_mem_map.2 (Options.each (Options.range fun k low _ =>
    Options.provided fun set => Options.one ⟨k, low, fun same => missing (same ▸ set), heap'.value k⟩))) fun k low high => ?_
  exact heap'.value k ▸ List.mem_map_of_mem (Options.mem_each k (Int.mem_range.2 ⟨low, in_range k low (below k low high)⟩)
    (Options.mem_provided (below k low high) (.head _)))

-- claim notes/theorem-20
  intro g positive
  refine ⟨birthday g, Int.mem_range.2 (by unfold birthday; omega), ?_⟩
  have positive := lt_iff_wins.1 positive
  have own : (plus_sub' (birthday g)).value = braces [0] [braces [0] [-integer (birthday g)]] := by
    simp [plus_sub', Form.value_mk]
  have options := (value_canonical g).symm.trans g.canonical.value_eq_braces
  rw [le_iff_second, own, value_canonical]
  refine ((Answered.neg_braces rfl (Options.one positive.first.as)).add
    (.braces options (List.forall_mem_map.2 fun r hr => ?_))).second
  -- Left threatens to gain more than Right's next move in `g` can take away.
  have answer : Second (r.value - braces [0] [-integer (birthday g)]) := by
    refine ((Answered.neg_braces rfl (Options.one ((First.right options (List.mem_map_of_mem hr)).add positive.second).as)).add
      (.braces r.value_eq_braces (List.forall_mem_map.2 fun s hs => ?_))).second
    have := Form.birthday_lt (List.mem_append_right _ hr)
    have := Form.birthday_lt (List.mem_append_right _ hs)
    exact ((First.right (x := -integer (birthday g)) (g := braces [0] [-integer (birthday g)]) rfl).add
      (s.above_birthday (birthday g) (by unfold birthday; omega))).as
  exact ((First.right (x := braces [0] [-integer (birthday g)]) (g := braces [0] [braces [0] [-integer (birthday g)]]) rfl).add answer).as

-- claim notes/theorem-20/proof-choice
  intro all
  -- The witness is tiny one, `{0 | threat}`, with `n = 0`.
  have one : Wins (integer 1) := integer_eq ▸ (powerOfTwo_wins 0).smul 1
  generalize threat_is : braces [0] [-integer 1] = threat
  generalize tiny_is : braces [0] [threat] = tiny
  have threat_is := threat_is.symm
  have tiny_is := tiny_is.symm
  have positive : Wins tiny := ⟨(First.left (x := 0) tiny_is).as,
    (Answered.braces tiny_is (Options.one (First.left (x := 0) threat_is).as)).second⟩
  have only {g y : Game} (own : g = braces [0] [y]) (stays : Answered (g - y) (-y)) : ∀ x ∈ right g, x = y := by
    have same := canonical_braces [0] [y] own (by simp) (by simp) (Options.one .zero) (Options.one stays)
    refine List.forall_mem_map.2 fun x m => ?_
    obtain ⟨_, m, same⟩ := (Form.identical_iff.1 same).2.2.1 x m
    simp_all [same.value_eq]
  have claimed := all tiny 0 (Int.mem_range.2 (by unfold birthday; omega)) ⟨lt_iff_wins.2 positive.as, fun r hr s hs => by
    rw [only tiny_is (.neg_braces threat_is (Options.one positive.first.as)) r hr] at hs
    rw [only threat_is ((Answered.natural 1).as (by rw [integer_eq]; abelian)) s hs, integer_zero]
    exact lt_iff_wins.2 one.as⟩
  have is_up : (plus_sub' 0).value = up := by
    simp [plus_sub', Form.value_mk, integer_zero, up, star_eq_braces, show -(0 : Game) = 0 by abelian]
  have answer : Second (up - threat) := by
    have ahead := IsInfinitesimal.star.wins (.integer 1) one
    exact ((Answered.braces (g := up) rfl (Options.one ((First.right (x := -integer 1) threat_is).add ahead.second).as)).add
      (.neg_braces threat_is (Options.one (First.left (g := up) (x := 0) rfl).as))).second
  exact ((First.right (x := threat) tiny_is).add answer).absurd (le_iff_second.1 (is_up ▸ claimed)).as
