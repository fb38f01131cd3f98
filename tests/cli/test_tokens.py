"""MIN-K% scores a text's own tokens, and no record vanishes."""
import json
import re

from harness import Case

TOKENS = [-0.5, -8, -1, -6, -2, -0.25, -3, -0.75, -4, -1.5]  # the lowest fifth are -8 and -6


class Records(Case):
    def records(self, *records):
        self.write("d.jsonl", "".join(json.dumps(record) + "\n" for record in records))

    def scores(self, options=""):
        """How many texts were scored, and their mean score."""
        return self.stats(f"d.jsonl --kind box --mink 20 {options}", "n,mean")


class Columns(Case):
    def test_lists_side_by_side_are_a_row_for_each_text(self):
        self.write("d.json", {"id": [0, 1, 2, 3], "label": ["a", "b", "a", "b"], "logprobs": [[-1, -2], [-3, -1, -4], [-1, -5], [-2, -2]]})
        self.assertEqual(self.stats("d.json --mink 50 -x label --kind bar", "x,n,y"), "a,2,3.5 b,2,3")

    def test_the_alternatives_to_each_token_are_no_texts(self):
        self.write("d.json", {"tokens": ["a", "b"], "logprobs": [-1, -2], "top_logprobs": [[-1, -7], [-2, -9]]})
        self.assertEqual(self.stats("d.json --mink 50 --kind bar", "n,y"), "1,2")


class Padding(Records):
    def test_a_mask_is_guessed_named_or_refused(self):
        for name, options in {"attention_mask": "", "loss_mask": "", "completion_mask": "", "mask": "", "kept": "--mask kept -y logprobs"}.items():
            with self.subTest(name):
                self.records({"id": 0, "logprobs": [-30] * 5 + TOKENS, name: [0] * 5 + [1] * 10})
                self.assertEqual(self.scores(f"{options} --strict"), "1,7")
                self.assertEqual(self.scores("--mask none -y logprobs"), "1,30")

    def test_a_mask_of_the_input_is_one_longer_than_its_predictions(self):
        self.records({"id": 0, "logprobs": TOKENS + [-30, -30], "attention_mask": [True] * 11 + [False] * 2})
        self.assertEqual(self.scores(), "1,7")
        self.records(*({"id": size, "logprobs": TOKENS, "attention_mask": [1] * size} for size in [10, 4]))
        self.refused("d.jsonl --mink 20", 1, "d.jsonl:2", "attention_mask")

    def test_a_mask_in_rows(self):
        self.write("d.csv", "id,pos,lp,attention_mask\n" + "".join(f"a,{i},{v},{int(i < 10)}\n" for i, v in enumerate(TOKENS + [-30] * 5)))
        self.assertEqual(self.stats("d.csv --mink 20 -y lp --unit id", "n,mean"), "1,7")

    def test_padding_with_no_mask_is_left_out_with_a_note(self):
        for padded in [TOKENS + [0] * 10, [0] * 10 + TOKENS, TOKENS + [-100] * 10, [-100] * 3 + TOKENS + [-100] * 7]:
            self.records({"id": 0, "logprobs": padded}, {"id": 1, "logprobs": TOKENS * 2})
            self.assertEqual(self.scores("--strict"), "2,7")
            self.assertRegex(self.said, "note: .*padding")

    def test_padding_in_rows_is_found_by_position(self):
        padded = list(enumerate(TOKENS + [-100] * 5))
        self.write("d.csv", "id,pos,lp\n" + "".join(f"a,{i},{v}\n" for i, v in padded[:5] + padded[10:] + padded[5:10]))
        self.assertEqual(self.stats("d.csv --mink 20 -y lp --unit id", "n,mean"), "1,7")

    def test_zeros_in_lists_of_any_length_are_sure_tokens(self):
        self.records({"id": 0, "logprobs": TOKENS + [0] * 5}, {"id": 1, "logprobs": TOKENS})
        self.assertEqual(self.scores("--strict"), "2,6.5")

    def test_a_servers_word_for_no_value_is_left_out_with_a_warning(self):
        self.records({"id": 0, "logprobs": [-1, -9999] + TOKENS[1:]})
        self.assertEqual(self.scores(), "1,7")
        self.assertRegex(self.said, "warning: .*9999")

    def test_rounding_may_make_a_log_probability_positive(self):
        self.records({"id": 0, "logprobs": [1e-5, -3]})
        self.assertEqual(self.stats("d.jsonl --mink 100 --strict", "y"), "1.5")

    def test_a_token_with_no_deviation_is_left_out_and_counted(self):
        self.records({"id": 0, "lp": [-1, -5, -9], "mu": [-1, -1, -1], "sigma": [0, 2, 2]})
        self.assertEqual(self.stats("d.jsonl -y lp --mink 100 --mink-pp mu,sigma", "y"), "3")
        self.assertIn("1 token", self.said)

    def test_the_hints_for_losses_work(self):
        self.records({"id": 0, "loss": [5, 9, -100], "lp": [-5, -9, -100], "entropy": [1, 1, 1], "mu": [-1, -1, -1], "sigma": [2, 2, 2]})
        for wrong, score in {"-y loss": "7", "-y loss --mink-pp mu,sigma": "3", "-y lp --mink-pp entropy,sigma": "3"}.items():
            with self.subTest(wrong):
                said = self.refused(f"d.jsonl --mink 100 {wrong}", 1, "positive")
                hint = re.search("--derive '.*?' [^ ]+ (mean_lp,sigma|lp)", said)[0]
                self.assertEqual(self.stats(f"d.jsonl --mink 100 {wrong} {hint}", "y"), score)


class Servers(Records):
    def test_only_the_texts_own_tokens_are_scored(self):
        others = [{"token": "b", "logprob": -0.01}, {"token": "c", "logprob": -20}]
        chat = {"content": [{"token": "a", "logprob": v, "bytes": [97], "top_logprobs": others} for v in TOKENS]}
        legacy = {"tokens": ["a"] * 11, "token_logprobs": [None] + TOKENS, "top_logprobs": [None] + [{"x": -0.1, "5": -9}] * 10}
        vllm = [None] + [{"100": {"logprob": -0.1, "rank": 1}, str(900 + i): {"logprob": v, "rank": 2}} for i, v in enumerate(TOKENS)]
        for name, fields in {
            "chat": {"choices": [{"index": 0, "logprobs": chat}], "usage": {"total_tokens": 13}}, "content": {"logprobs": chat},
            "completion": {"choices": [{"index": 0, "text": "x", "logprobs": legacy}]}, "flat": legacy,
            "vllm": {"prompt_token_ids": [1, *range(900, 910)], "prompt_logprobs": vllm},
        }.items():
            with self.subTest(name):
                self.records(*({"id": i, **fields} for i in range(3)))
                self.assertEqual(self.scores(), "3,7")


class FailedRecords(Records):
    def test_a_record_without_its_list_is_counted_wherever_it_stands(self):
        for failure in [{"layer_acc": None}, {"layer_acc": "OOM"}, {"error": "OOM"}]:
            for failed in [range(70), range(30, 100)]:
                with self.subTest(failure=failure, first=failed[0]):
                    self.records(*({"id": i, **(failure if i in failed else {"layer_acc": [i + 0.5, i + 1.5]})} for i in range(100)))
                    self.assertEqual(self.stats("d.jsonl", "x,n"), "0,30 1,30")
                    self.assertRegex(self.said, f"warning: 70 missing values.*d.jsonl:{failed[0] + 1}\\b")

    def test_a_key_that_is_spelled_another_way_is_not_lost_in_silence(self):
        self.records(*({"id": i, "layer_acc" if i < 100 else "accs": [i + 0.5, 0.25]} for i in range(200)))
        self.refused("d.jsonl -y layer_acc --strict", 1, "100 missing values")

    def test_texts_without_tokens_are_counted(self):
        self.records({"id": 0, "logprobs": None}, {"id": 1, "logprobs": "error"}, {"id": 2, "logprobs": TOKENS}, {"id": 3})
        self.assertEqual(self.scores(), "1,7")
        self.assertIn("warning: 3 ", self.said)

    def test_arrays_that_pandas_wrapped_within_a_cell(self):
        self.write("d.csv", ',id,lp\n0,a,"[-0.5  -8.   -1.   -6.   -2.\n -0.25 -3.   -0.75 -4.   -1.5 ]"\n'
                            '1,b,"[-0.5  -9.   -1.   -7.   -2.\n -0.25 -3.   -0.75 -4.   -1.5 ]"\n')
        self.assertEqual(self.stats("d.csv --mink 20", "n,mean"), "2,7.5")
