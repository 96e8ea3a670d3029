#include <config.h>

#include "input/pairs/parse.h"

#include <errno.h>
#include <string.h>

#include "input/pairs/number.h"
#include "support/i18n.h"

/* A case that is being read.  */
struct progress
{
  struct testcase *testcase;
  uint32_t side, mines;
  /* The pairs that have been read after the header.  */
  uint32_t pairs;
  struct cell touch;
};

void
pair_parser_start (struct pair_parser *parser, struct text *text,
                   const struct parse_rules *rules)
{
  parser->rules = rules;
  scanner_start (&parser->scanner, text, rules->strict);
}

bool
pair_parser_has_begun (const struct pair_parser *parser)
{
  return parser->layout.current.place.line != 0;
}

struct place
pair_parser_find_rest (struct pair_parser *parser)
{
  return scanner_find_rest (&parser->scanner);
}

bool
pair_parser_skip_fault (struct pair_parser *parser)
{
  struct token token;
  struct fault fault;
  uint32_t side = parser->layout.current.side;
  while (parser->pairs_from_fault > 1
         && scanner_next (&parser->scanner, &token, &fault)
         && token.kind == TOKEN_PAIR && token.first.value <= side
         && token.second.value <= side)
    parser->pairs_from_fault--;
  return parser->pairs_from_fault == 1;
}

/* Fail at text that stands where a number must.  */
COLD static bool
refuse_title (struct token *token, struct fault *fault)
{
  struct excerpt *word = &token->title;
  size_t size = strcspn (excerpt_string (word), " ,;\"')]}");
  /* Only the first word is quoted.  However long, it is no long number.  */
  bool is_cut = size == word->size && word->characters > EXCERPT_CHARACTERS;
  word->characters = is_cut ? EXCERPT_CHARACTERS + 1 : 0;
  word->size = size;
  number_refuse_word (word, token->first.place, fault);
  if (!number_is_drawing (word)
      && word->bytes[strspn (word->bytes, "0123456789OoIl")])
    fault_note (fault, token->first.place,
                _ ("to keep text among the cases, put '#' in front of it"));
  return false;
}

/* For --strict: fail if more than ALLOWED blank lines come before TOKEN.  */
static bool
check_blanks (const struct pair_parser *parser, const struct token *token,
              uintmax_t allowed, struct fault *fault)
{
  return !parser->rules->strict || token->blanks <= allowed
         || fault_set (
             fault,
             (struct place){ token->first.place.line - token->blanks + allowed,
                             1 },
             _ ("a blank line is allowed only after a case, and only one"));
}

/* Fail unless TOKEN is a cell of the board.  */
static bool
check_cell (const struct progress *progress, const struct token *token,
            struct fault *fault)
{
  const struct number *row = &token->first;
  const struct number *column = &token->second;
  size_t side = progress->side;
  if (token->kind == TOKEN_ZEROS)
    return fault_set (fault, row->place,
                      _ ("'0 0' ends the input, but the case is not complete "
                         "(rows and columns count from 1)"));
  if (token->kind != TOKEN_PAIR)
    return fault_set (fault, row->place,
                      _ ("the input ends in the middle of a case"));
  if (row->value - 1 < side && column->value - 1 < side)
    return true;
  return fault_set (
      fault, row->value - 1 < side ? column->place : row->place,
      progress->pairs == progress->mines
          ? _ ("the touch at row %ju, column %ju is off the %zux%zu board")
          : _ ("the mine at row %ju, column %ju is off the %zux%zu board"),
      (uintmax_t)row->value, (uintmax_t)column->value, side, side);
}

/* The numbers of TOKEN, each less 1, if it is a pair that a case may have.  */
static struct cell
pair_of (const struct token *token)
{
  if (token->kind != TOKEN_PAIR)
    return (struct cell){ 0, 0 };
  return (struct cell){ (uint16_t)(token->first.value - 1),
                        (uint16_t)(token->second.value - 1) };
}

/* Read the next mine or the touch.  */
NO_INLINE static bool
read_cell (struct pair_parser *parser, struct progress *progress,
           struct fault *fault)
{
  const struct warner *warner = &parser->rules->warner;
  struct token token;
  if (!scanner_next (&parser->scanner, &token, fault))
    return false;
  if (token.kind == TOKEN_TITLE)
    return refuse_title (&token, fault);
  const struct cell cell = pair_of (&token);
  if (!layout_check_token (&parser->layout, &token, true, fault))
    return false;
  layout_note_odd_line (&parser->layout, &token);
  layout_add_cells (&parser->layout, progress->pairs, token.blanks,
                    token.first.place.line, &cell, 1);
  if (!check_cell (progress, &token, fault)
      || !check_blanks (parser, &token, 0, fault))
    {
      if (layout_explain_cell (&parser->layout, &token, progress->pairs,
                               fault))
        parser->pairs_from_fault = progress->mines + 1 - progress->pairs;
      return false;
    }

  if (progress->pairs++ == progress->mines)
    {
      progress->touch = cell;
      if (token.second.ends_input && token.second.value * 10 <= progress->side)
        fault_warn (warner, WARNING_END, token.second.place,
                    _ ("no newline follows the last number, so it may have "
                       "been cut short"));
    }
  else if (!board_add_mine (&progress->testcase->board, cell))
    {
      if (parser->rules->strict)
        return fault_set (fault, token.first.place,
                          _ ("the mine at row %d, column %d is listed again"),
                          cell.row + 1, cell.column + 1);
      fault_warn (
          warner, WARNING_REPEATED_MINE, token.first.place,
          _ ("the mine at row %d, column %d is listed again; it counts once"),
          cell.row + 1, cell.column + 1);
    }
  return true;
}

/* Read at once the cells that come next and call for no message.  Return
   whether there was any.  */
static ALWAYS_INLINE bool
read_many_cells (struct pair_parser *parser, struct progress *progress)
{
  struct board *board = &progress->testcase->board;
  const size_t mines_left = progress->mines - progress->pairs;
  const struct preview next
      = scanner_preview (&parser->scanner, mines_left + 1);
  if (next.count == 0
      || (next.blanks > 0
          && (parser->rules->strict || next.line == 0
              || layout_is_out_of_step (&parser->layout))))
    return false;

  size_t taken = board_add_mines (
      board, next.cells, next.count < mines_left ? next.count : mines_left);
  if (taken == mines_left && taken < next.count
      && shape_contains (&board->shape, next.cells[taken]))
    progress->touch = next.cells[taken++];
  if (taken == 0)
    return false;
  scanner_take (&parser->scanner, taken);
  layout_add_cells (&parser->layout, progress->pairs, next.blanks, next.line,
                    next.cells, taken);
  progress->pairs += (uint32_t)taken;
  return true;
}

/* Read the case that the valid HEADER starts.  */
static ALWAYS_INLINE bool
read_case (struct pair_parser *parser, const struct case_layout *header,
           struct testcase *testcase, struct fault *fault)
{
  struct progress progress
      = { .testcase = testcase, .side = header->side, .mines = header->mines };
  if (!testcase_reset (testcase, progress.side, progress.side))
    return fault_set_trouble (fault, header->place, ENOMEM);
  while (progress.pairs <= progress.mines)
    if (!read_many_cells (parser, &progress)
        && !read_cell (parser, &progress, fault))
      return false;

  return VECTOR_APPEND (&testcase->touches, &progress.touch, 1)
         || fault_set_trouble (fault, header->place, ENOMEM);
}

/* Fail unless HEADER starts a possible case.  */
static bool
check_header (const struct pair_parser *parser, const struct token *header,
              struct fault *fault)
{
  uintmax_t side = header->first.value;
  if (!rules_check_side (parser->rules, header->first.place, side, fault))
    return false;
  if (header->kind != TOKEN_PAIR)
    return fault_set (fault, header->first.place,
                      _ ("the input ends in the middle of a case"));
  return header->second.value <= side * side
         || fault_set (fault, header->second.place,
                       _ ("a case starts here with N = %ju and M = %ju, but "
                          "that many mines do not fit on the board"),
                       side, (uintmax_t)header->second.value);
}

/* Read the first token that is not a title.  */
static bool
skip_titles (struct pair_parser *parser, bool at_start, struct token *token,
             struct fault *fault)
{
  struct place first_title = { 0, 0 };
  for (;;)
    {
      if (!scanner_next (&parser->scanner, token, fault))
        return false;
      if (token->kind != TOKEN_TITLE)
        break;
      if (!(at_start || parser->rules->joins)
          || number_is_drawing (&token->title))
        return refuse_title (token, fault);
      fault_warn (&parser->rules->warner, WARNING_TITLE, token->first.place,
                  _ ("skipping '%s', which looks like a title"),
                  excerpt_quote (&token->title).text);
      if (first_title.line == 0)
        first_title = token->first.place;
    }
  return token->kind != TOKEN_END || first_title.line == 0
         || fault_set (fault, first_title,
                       _ ("there is text here, but no case follows; a case "
                          "starts with two numbers, N and M"));
}

/* Fail if the file may not end with TOKEN.  */
static bool
check_end (struct pair_parser *parser, const struct token *token,
           struct fault *fault)
{
  const struct parse_rules *rules = parser->rules;
  if (rules->strict)
    return token->kind == TOKEN_ZEROS
               ? scanner_expect_end (&parser->scanner, fault)
               : fault_set (fault, token->first.place,
                            _ ("the input must end with the line '0 0'"));
  /* With more to come, a lone 0 is rather a wrong N.  */
  return token->kind != TOKEN_LONE_ZERO || rules->joins
         || scanner_find_rest (&parser->scanner).line == 0
         || rules_check_side (rules, token->first.place, 0, fault);
}

/* Read a header, which becomes the current one of the layout, or the end.  */
NO_INLINE static enum parsed
read_header (struct pair_parser *parser, struct place *place,
             struct fault *fault)
{
  struct layout *layout = &parser->layout;
  const bool at_start = !pair_parser_has_begun (parser);
  struct token token;
  if (!skip_titles (parser, at_start, &token, fault)
      || !check_blanks (parser, &token, !at_start, fault))
    return PARSED_FAULT;

  *place = token.first.place;
  if (!layout_check_token (layout, &token, false, fault))
    return PARSED_FAULT;
  if (token.kind != TOKEN_PAIR && token.kind != TOKEN_HALF)
    {
      *layout = (struct layout){ 0 };
      if (!check_end (parser, &token, fault))
        return PARSED_FAULT;
      return token.kind == TOKEN_END     ? PARSED_END
             : token.kind == TOKEN_ZEROS ? PARSED_ZEROS
                                         : PARSED_LONE_ZERO;
    }

  /* A case that starts a line is at its column 1, however it is indented.  */
  place->column = token.first.starts_line ? 1 : place->column;
  layout_start_case (
      layout, (struct case_layout){
                  .place = *place,
                  .side = token.first.value,
                  .mines = token.kind == TOKEN_PAIR ? token.second.value : 0,
                  .after_blank = token.blanks > 0 });
  layout_note_odd_line (layout, &token);
  if (check_header (parser, &token, fault))
    return PARSED_CASE;
  layout_explain_header (layout, fault);
  return PARSED_FAULT;
}

/* The same from the fast scan, if that has a header which calls for no
   message.  Return whether it has.  */
static ALWAYS_INLINE bool
take_header (struct pair_parser *parser, struct place *place)
{
  const struct preview next = scanner_preview (&parser->scanner, 0);
  if (next.count == 0 || next.line == 0
      || layout_is_out_of_step (&parser->layout))
    return false;
  uint32_t side = next.cells->row + 1U;
  uint32_t mines = (uint16_t)(next.cells->column + 1);
  if (side > parser->rules->largest_side || mines > side * side
      || (parser->rules->strict
          && next.blanks > pair_parser_has_begun (parser)))
    return false;
  scanner_take (&parser->scanner, 1);
  *place = (struct place){ next.line, 1 };
  layout_start_case (&parser->layout,
                     (struct case_layout){ .place = *place,
                                           .side = side,
                                           .mines = mines,
                                           .after_blank = next.blanks > 0 });
  return true;
}

enum parsed
pair_parser_next (struct pair_parser *parser, struct testcase *testcase,
                  struct place *place, struct fault *fault)
{
  enum parsed parsed = take_header (parser, place)
                           ? PARSED_CASE
                           : read_header (parser, place, fault);
  return parsed != PARSED_CASE
                 || read_case (parser, &parser->layout.current, testcase,
                               fault)
             ? parsed
             : PARSED_FAULT;
}
