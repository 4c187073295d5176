import { hashText } from '../../code/hash.ts';

/** One name for what the grammars call by several, so that what is learned in one language holds in the others. */
const SHARED_NAMES: Readonly<Record<string, string>> = {
  block: `compound_statement statement_block statement_list constructor_body class_body interface_body switch_block
    switch_body match_block declaration_list field_declaration_list body_statement block_body then do program module
    source_file translation_unit compilation_unit`,
  function: `method_declaration constructor_declaration function_definition function_declaration function_item method
    method_definition local_function_statement singleton_method`,
  lambda:
    'lambda_expression arrow_function function_expression func_literal closure_expression lambda_literal anonymous_function',
  parameters: 'formal_parameters parameter_list method_parameters function_value_parameters',
  parameter: 'formal_parameter parameter_declaration required_parameter typed_parameter simple_parameter',
  declaration: `local_variable_declaration lexical_declaration variable_declaration local_declaration_statement
    let_declaration var_declaration short_var_declaration property_declaration field_declaration`,
  variable_declarator: 'init_declarator var_spec',
  if_statement: 'if_expression if unless if_modifier unless_modifier',
  else_clause: 'else elif_clause elsif else_if_clause',
  for_each_statement: 'enhanced_for_statement foreach_statement for_in_statement for_range_loop for_expression for',
  while_statement: 'while_expression while until while_modifier loop_expression',
  switch_statement:
    'switch_expression expression_switch_statement match_expression match_statement when_expression case',
  case_clause: `switch_block_statement_group switch_rule switch_section switch_case case_statement expression_case
    match_arm when_entry when`,
  try_statement: 'try_with_resources_statement begin',
  catch_clause: 'except_clause catch_block rescue',
  return_statement: 'return_expression return',
  throw_statement: 'raise_statement throw_expression',
  break_statement: 'break_expression break',
  continue_statement: 'continue_expression next',
  call: 'method_invocation call_expression invocation_expression function_call_expression member_call_expression',
  arguments: 'argument_list value_arguments',
  new_expression: 'object_creation_expression',
  member:
    'field_access field_expression member_expression member_access_expression selector_expression attribute navigation_expression',
  subscript: 'array_access subscript_expression element_access_expression index_expression element_reference',
  assignment: `assignment_expression assignment_statement augmented_assignment augmented_assignment_expression
    compound_assignment_expr operator_assignment`,
  binary: 'binary_expression binary_operator comparison_operator boolean_operator',
  unary: 'unary_expression unary_operator not_operator prefix_unary_expression unary_op_expression',
  update_expression: 'postfix_unary_expression inc_statement dec_statement',
  conditional: 'ternary_expression conditional_expression',
  identifier: 'name variable_name field_identifier property_identifier simple_identifier constant instance_variable',
  type: 'type_identifier integral_type floating_point_type boolean_type void_type primitive_type predefined_type',
  number: `decimal_integer_literal hex_integer_literal decimal_floating_point_literal integer float number_literal
    integer_literal int_literal float_literal real_literal`,
  string: 'string_literal interpreted_string_literal raw_string_literal encapsed_string verbatim_string_literal',
  character: 'character_literal char_literal rune_literal',
  boolean: 'true false boolean_literal',
  null: 'null_literal none nil nullptr',
};

const sharedNames = new Map(
  Object.entries(SHARED_NAMES).flatMap(([shared, names]) => names.split(/\s+/).map((name) => [name, shared] as const)),
);

/** Brackets and the like, and words that only repeat their parent's kind. */
const SILENT = new Set(
  `( ) [ ] { } , ; . : :: -> => " ' if else elif for foreach while do in of return try catch except finally throw raise switch
  case break continue new class def function func fn fun let var val const then end <?php`.split(/\s+/),
);
const WRAPPERS = /^(parenthesized_\w+|condition_clause|argument|value_argument|expression_list)$/;

export const Role = {
  /** Left out with all that is under it. */
  dropped: 0,
  /** Its children take its place. */
  wrapper: 1,
  /** Read as one token, whatever is under it. */
  atom: 2,
  inner: 3,
  statement: 4,
  block: 5,
} as const;

export interface NodeKind {
  readonly hash: number;
  readonly role: number;
}

function roleOf(name: string): number {
  if (name.includes('comment') || name === 'php_tag' || name === 'line_continuation') return Role.dropped;
  if (name === 'block') return Role.block;
  if (WRAPPERS.test(name)) return Role.wrapper;
  if (/^(identifier|string|character|number|boolean|null)$/.test(name)) return Role.atom;
  return /_statement$|^(else|case|catch|finally)_clause$/.test(name) ? Role.statement : Role.inner;
}

export function kindOf(type: string, isNamed: boolean): NodeKind {
  if (!isNamed) {
    const role = SILENT.has(type) || type.trim() === '' ? Role.dropped : Role.atom;
    return { hash: hashText(/^\w/.test(type) ? 'keyword' : 'operator'), role };
  }
  const name = sharedNames.get(type) ?? type;
  // Python's `type` holds a whole annotation; the others' are single words.
  return { hash: hashText(name), role: name === 'type' && type !== name ? Role.atom : roleOf(name) };
}

const SHARED_TOKENS = new Map(
  Object.entries({
    and: '&&',
    or: '||',
    not: '!',
    '===': '==',
    '!==': '!=',
    ':=': '=',
    none: 'null',
    nil: 'null',
    self: 'this',
  }),
);

/** Letter case and underscores are a language's habit, not a difference. */
export function tokenHash(text: string): number {
  const plain = text.toLowerCase().replace(/[_$\s'"]/g, '');
  // Odd, so that it is never the 0 of a node with no token.
  return hashText(`"${SHARED_TOKENS.get(plain) ?? plain}`) | 1;
}
