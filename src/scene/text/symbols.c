#include "scene/text/symbols.h"

/* Each list is NAME=TEXT pairs between spaces; a bare NAME is set as it is spelled. */
static const struct {
    AtomClass class;
    const char *list;
} SYMBOLS[] = {
    {ATOM_VARIABLE,
     "alpha=α beta=β gamma=γ delta=δ epsilon=ε varepsilon=ε zeta=ζ eta=η theta=θ vartheta=ϑ iota=ι "
     "kappa=κ lambda=λ mu=μ nu=ν xi=ξ omicron=ο pi=π varpi=ϖ rho=ρ varrho=ϱ sigma=σ varsigma=ς "
     "tau=τ upsilon=υ phi=ϕ varphi=φ chi=χ psi=ψ omega=ω hbar=ħ"},
    {ATOM_ORDINARY,
     "Gamma=Γ Delta=Δ Theta=Θ Lambda=Λ Xi=Ξ Pi=Π Sigma=Σ Upsilon=Υ Phi=Φ Psi=Ψ Omega=Ω ell=ℓ "
     "infty=∞ partial=∂ nabla=∇ forall=∀ exists=∃ emptyset=∅ neg=¬ prime=′ degree=° top=⊤ bot=⊥ "
     "dagger=† ldots=… dots=… cdots=⋯ vert=| Vert=‖ |=‖ backslash=\\ uparrow=↑ downarrow=↓ "
     "angle=∠ checkmark=✓ %=% $=$ #=# &=& _=_"},
    {ATOM_FUNCTION, "log ln lg exp sin cos tan sinh cosh tanh arcsin arccos arctan min max arg "
                    "argmin argmax softmax det dim lim sup inf Pr sum=∑ prod=∏ int=∫"},
    {ATOM_BINARY, "times=× cdot=· pm=± mp=∓ div=÷ ast=∗ star=⋆ circ=∘ bullet=• oplus=⊕ otimes=⊗ "
                  "odot=⊙ cup=∪ cap=∩ wedge=∧ land=∧ vee=∨ lor=∨ setminus=∖"},
    {ATOM_RELATION,
     "to=→ rightarrow=→ longrightarrow=→ leftarrow=← gets=← leftrightarrow=↔ Rightarrow=⇒ "
     "Leftarrow=⇐ Leftrightarrow=⇔ mapsto=↦ le=≤ leq=≤ ge=≥ geq=≥ ne=≠ neq=≠ lt=< gt=> approx=≈ "
     "sim=∼ simeq=≃ cong=≅ equiv=≡ propto=∝ ll=≪ gg=≫ in=∈ notin=∉ subset=⊂ subseteq=⊆ supset=⊃ "
     "mid=| parallel=∥ perp=⊥"},
    {ATOM_OPEN, "langle=⟨ lfloor=⌊ lceil=⌈ lvert=| lVert=‖ lbrace={ {={"},
    {ATOM_CLOSE, "rangle=⟩ rfloor=⌋ rceil=⌉ rvert=| rVert=‖ rbrace=} }=}"},
};

static const char *next_symbol(const char *at) {
    at += strcspn(at, " ");
    return at + (*at == ' ');
}

Atom symbol_find(Run *run, const char *command) {
    for (size_t i = 0; i < COUNT_OF(SYMBOLS); i++) {
        for (const char *at = SYMBOLS[i].list; *at; at = next_symbol(at)) {
            const size_t length = strcspn(at, "= ");
            if (!slice_is((Slice){at, length}, command))
                continue;
            const char *text = at[length] == '=' ? at + length + 1 : at;
            return (Atom){str_copy(run, text, strcspn(text, " ")), SYMBOLS[i].class};
        }
    }
    return (Atom){0};
}

Strings symbol_names(Run *run) {
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(SYMBOLS); i++)
        for (const char *at = SYMBOLS[i].list; *at; at = next_symbol(at))
            PUSH(run, names, str_copy(run, at, strcspn(at, "= ")));
    return names;
}

const char *symbol_command(Run *run, Slice character) {
    const char *entry = str_format(run, "=%.*s", (int)character.length, character.start);
    for (size_t i = 0; i < COUNT_OF(SYMBOLS); i++)
        for (const char *at = SYMBOLS[i].list; *at; at = next_symbol(at))
            if (str_starts(at + strcspn(at, "= "), entry))
                return str_copy(run, at, strcspn(at, "="));
    return NULL;
}
