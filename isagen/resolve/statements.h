/* statements.h - one function for each kind of item; each resolves r->item. */
#ifndef ISAGEN_RESOLVE_STATEMENTS_H
#define ISAGEN_RESOLVE_STATEMENTS_H

#include "resolve/resolver.h"

/* feature.c */
void resolve_feature(struct resolver *r, const struct node *statement);
void resolve_feature_relations(struct resolver *r);
void resolve_cpu(struct resolver *r, const struct node *statement);
void resolve_flag(struct resolver *r, const struct node *statement);

/* reloc.c */
void resolve_reloc(struct resolver *r, const struct node *statement);
void resolve_modifier(struct resolver *r, const struct node *statement);
void resolve_data(struct resolver *r, const struct node *statement);

/* field.c */
void resolve_format(struct resolver *r, const struct node *statement);
void resolve_trailer(struct resolver *r, const struct node *statement);
void resolve_field(struct resolver *r, const struct node *statement);

/* names.c */
void resolve_names(struct resolver *r, const struct node *statement);
void resolve_punctuation(struct resolver *r, const struct node *statement);

/* suffix.c */
void resolve_suffix(struct resolver *r, const struct node *statement);
void resolve_fuse(struct resolver *r, const struct node *statement);

/* operand.c */
void resolve_operand(struct resolver *r, const struct node *statement);

/* form.c */
void resolve_choice(struct resolver *r, const struct node *statement);
void resolve_insn(struct resolver *r, const struct node *statement);

/* effect.c */
void resolve_resource(struct resolver *r, const struct node *statement);
void resolve_effects(struct resolver *r, const struct node *statement);

/* bundle.c */
void resolve_bundle(struct resolver *r, const struct node *statement);

/* rule.c */
void resolve_macro(struct resolver *r, const struct node *statement);
void resolve_alias_names(struct resolver *r, const struct node *statement);
void resolve_rule(struct resolver *r, const struct node *statement);
void resolve_rule_registers(struct resolver *r);

/* pass.c */
void resolve_naming(struct resolver *r, const struct node *statement);
void resolve_pass(struct resolver *r, const struct node *statement);
void resolve_pass_arguments(struct resolver *r);

/* mnemonic.c: once every form, slot and rule is known. */
void resolve_mnemonics(struct resolver *r);

/* settings.c */
void resolve_settings(struct resolver *r);

#endif
