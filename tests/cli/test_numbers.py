"""From rows to a paper's numbers: joins, splits, reductions, ranks and scores. tests/reference holds their arithmetic."""
import json

from harness import Case

CURVES = "model,layer,acc\na,0,0.1\na,1,0.5\na,2,0.4\nb,0,0.2\nb,1,0.3\nb,2,0.9\n"
SIZES = "model,params\na,70\nb,410\n"
HEADS = "layer,head,effect\n0,0,0.1\n0,1,0.7\n1,0,-0.9\n1,1,0.4\n"
TEXTS = "".join(json.dumps({"label": i % 2, "text": "ab" * i + "c", "logprobs": [-1 - i % 2 - i / 16, -3 + i % 3]}) + "\n" for i in range(12))


class Joins(Case):
    def setUp(self):
        super().setUp()
        self.write("d.csv", CURVES)
        self.write("m.csv", SIZES)

    def test_a_second_row_for_a_key_is_named_by_file_and_line(self):
        self.write("m.csv", SIZES + "a,71\n")
        self.refused("d.csv --join m.csv", 1, "m.csv:4", "model 'a'", "m.csv:2")

    def test_tables_with_no_name_in_common_are_refused(self):
        self.write("m.csv", "name,params\na,70\n")
        self.refused("d.csv --join m.csv", 1, "m.csv", "name, params", "model, layer")

    def test_rows_with_no_partner_stay_and_warn_unless_they_are_filtered_out(self):
        self.write("m.csv", "model,family\na,x\n")
        self.assertEqual(self.stats("d.csv --join m.csv -x layer --series model --where layer=2"), "a,2,0.4 b,2,0.9")
        self.assertIn("m.csv has no partner for 1 row, the first at d.csv:7 with model 'b'", self.said)
        self.assertNotIn("unmatched", self.plot("d.csv --join m.csv --columns").stdout)
        self.plot("d.csv --join m.csv --where model=a --strict -o a.pdf")
        self.refused("d.csv --join m.csv --where family=x --strict", 1, "no partner for 3 rows")

    def test_joins_chain_and_reach_derive_and_the_depfile(self):
        self.write("g.json", [{"Params": 70.0, "cost": 2}, {"Params": 410, "cost": 3}])
        self.assertEqual(self.stats("d.csv --join m.csv --join g.json --derive r=acc*cost --where layer=2 -x params -y r --depfile a.d -o a.pdf", "x,y"), "70,0.8 410,2.7")
        self.assertRegex(self.read("a.d").decode(), r"(?s)m\.csv.*g\.json")
        self.refused("d.csv --join m.csv --stats m.csv", 2, "input")

    def test_a_files_name_is_a_key_only_if_the_joined_table_has_that_column(self):
        self.write("e.csv", CURVES.replace("0.9", "0.8"))
        self.write("f.csv", "file,lr\nd,1\ne,2\n")
        self.assertEqual(self.stats("d.csv e.csv --join f.csv --where model=b --where layer=2 -x lr -y acc", "x,y"), "1,0.9 2,0.8")

    def test_versions_and_long_ids_match_by_their_spelling(self):
        for one, other in [("3.1", "3.10"), ("12345678901234567890", "12345678901234567891")]:
            self.write("d.csv", f"version,acc\n{one},1\n{other},2\n")
            self.write("m.csv", f"version,year\n{other},2021\n{one},2009\n")
            self.assertEqual(self.stats("d.csv --join m.csv -x year -y acc", "x,y"), "2009,1 2021,2")

    def test_a_large_file_keeps_the_text_that_is_a_key(self):
        prompts = [f"{i} is a long enough sentence to be taken for free text" for i in range(40000)]
        self.write("d.csv", "prompt,loss\n" + "".join(f"{text},{i % 2}.5\n" for i, text in enumerate(prompts)))
        self.write("m.csv", "prompt,topic\n" + "".join(f"{text},{'ab'[i % 2]}\n" for i, text in enumerate(prompts)))
        self.assertEqual(self.stats("d.csv --join m.csv --kind bar --strict", "x,n,y"), "a,20000,0.5 b,20000,1.5")


class Labels(Case):
    def parts(self, pattern, *labels):
        self.write("d.csv", "name,v\n" + "".join(f"{label},{i}\n" for i, label in enumerate(labels)))
        return self.stats(f"d.csv --split 'name={pattern}' --kind bar -x v -y v --series a,b", "series")

    def test_a_split_cuts_no_number_unless_it_must(self):
        self.assertEqual(self.parts("{a}{b}", "mink0.25"), "mink (0.25)")
        self.assertEqual(self.parts("{a}.{b}", "lr.0.5"), "lr (0.5)")
        self.assertEqual(self.parts("{a}-{b}", "adam-1e-4"), "adam (1e-4)")
        self.assertEqual(self.parts("{a}.{b}", "9.6"), "9 (6)")

    def test_a_label_that_does_not_match_goes_whole_to_the_first_capture(self):
        self.assertEqual(self.parts("{a}_{b}", "min_k_20", "loss"), "min_k (20) loss ((empty))")
        self.parts("{a}_{b}", "loss")
        self.assertIn("matches no label", self.said)
        self.refused("d.csv --split name=a_b", 2, "{attack}_{k}")

    def test_a_glob_gives_way_to_a_label_that_is_spelled_so(self):
        self.write("d.csv", "name,v\nL1H2,1\nL10H2,2\nLéH2,3\nA*,4\nAB,5\n")
        for condition, kept in [("=L?H2", "1 3"), ("!=L*", "4 5"), ("=A*", "4"), ("=L1*,AB", "1 2 5")]:
            self.assertEqual(self.stats(f"d.csv --kind bar -x name -y v --where 'name{condition}'", "y"), kept)

    def test_a_file_that_a_condition_leaves_out_is_not_read(self):
        self.write("r/seed1.csv", "layer,acc\n0,1\n")
        self.write("r/seed10.csv", b"\0broken")
        self.assertEqual(self.stats("'r/{run}.csv' --where run!=seed10 --order run=seed10 --strict", "y"), "1")
        self.refused("'r/{run}.csv' --where run=seed2", 1, "seed1, seed10")

    def test_a_capture_that_is_derived_anew_or_gives_the_depth_leaves_out_no_file(self):
        for layer in [1, 2, 4]:
            self.write(f"r/{layer}.csv", f"acc\n{layer}\n")
        self.assertEqual(self.stats("'r/{layer}.csv' --derive layer=10*layer --where 'layer>15'", "x"), "20 40")
        self.assertEqual(self.stats("'r/{layer}.csv' --relative-x --where 'layer<3'", "x"), "0.25 0.5")

    def test_comparisons_give_one_or_zero_and_keep_what_is_missing(self):
        self.write("d.csv", "layer,a\n0,0.1\n1,0.2\n2,0.3\n3,\n")
        for sign, results in {"<": "100", "<=": "110", ">": "001", ">=": "011", "==": "010", "!=": "101"}.items():
            self.assertEqual(self.stats(f"d.csv --derive 'r=a+0.1{sign}0.3' -y r", "y"), " ".join(results))
        self.refused("d.csv --derive 'r=0<a<1'", 2, "second comparison")

    def test_derive_and_where_see_the_captures_of_y(self):
        self.write("d.csv", "model,depth,acc_1,acc_2\na,2,0.1,0.2\nb,4,0.3,0.4\n")
        self.assertEqual(self.stats("d.csv -y 'acc_{layer}' --derive share=layer/depth -x share --series model --where 'share>0.3' --strict"), "a,0.5,0.1 a,1,0.2 b,0.5,0.4")


class Reductions(Case):
    def setUp(self):
        super().setUp()
        self.write("d.csv", CURVES)

    def test_the_remaining_keys_are_guessed_and_the_choice_is_owned_up_to(self):
        self.assertEqual(self.stats("d.csv --reduce layer=max", "x,y"), "a,0.5 b,0.9")
        self.assertIn("--kind bar -x model -y acc", self.said)
        self.assertIn("best of up to 3 layers on these same data, so it is an optimistic", self.plot("d.csv --reduce layer=max --describe").stdout)
        self.assertNotIn("optimistic", self.plot("d.csv --reduce layer=last --describe").stdout)
        self.assertIn("Layer of maximum accuracy", self.pdf_text("d.csv --reduce layer=argmax"))

    def test_a_curve_that_never_gets_there_is_missing(self):
        self.assertEqual(self.stats("d.csv --reduce layer=rises-to:0.6", "x,y"), "b,2")
        self.assertIn("warning: 1 of 2 curves never rises to 0.6, and is left out, the first from d.csv:2 (model a)", self.said)
        self.refused("d.csv --reduce layer=rises-to:1", 1, "no curve rises to 1")

    def test_means_that_differ_by_rounding_tie(self):
        self.write("d.csv", "layer,seed,acc\n0,0,0.15\n0,1,0.15\n1,0,0.1\n1,1,0.2\n")
        self.assertEqual(self.stats("d.csv --reduce layer=argmax", "y"), "0")

    def test_a_partial_point_is_passed_by_but_each_unit_has_its_own_end(self):
        self.write("d.csv", "layer,seed,acc\n0,0,1\n0,1,2\n1,0,3\n1,1,4\n2,0,9\n")
        self.assertEqual(self.stats("d.csv --reduce layer=last", "n,y"), "2,3.5")
        self.assertEqual(self.stats("d.csv --reduce layer=last --unit seed", "n,y"), "2,6.5")

    def test_named_layers_follow_their_order_and_give_no_position(self):
        self.write("d.csv", "layer,acc\nembed,1\nmid,3\nfinal,2\n")
        self.assertEqual([self.stats(f"d.csv --reduce layer=last {more}", "y") for more in ["", "--order layer=final,embed"]], ["2", "3"])
        self.refused("d.csv --reduce layer=argmax", 1, "d.csv:3", "'mid', which is no number")
        self.write("d.csv", "layer,acc\nembed,1\nlayer_7,3\nfinal,2\n")
        self.assertEqual(self.stats("d.csv --reduce layer=argmax", "y"), "7")

    def test_a_given_band_and_a_baseline_follow_the_chosen_point(self):
        self.write("e.csv", "layer,acc,acc_std\n0,5,1\n1,7,2\n")
        self.assertEqual([self.stats(f"e.csv --reduce layer={how}", "y,lo,hi") for how in ["max", "mean"]], ["7,5,9", "6,,"])
        self.assertEqual(self.stats("d.csv --baseline layer=previous --reduce layer=argmax", "x,y"), "a,1 b,2")

    def test_a_curve_of_aurocs_is_reduced_on_any_kind(self):
        self.write("d.csv", "layer,id,label,score\n" + "".join(f"{layer},{i},{i % 2},{score}\n" for layer, scores in enumerate(["1212", "2211"]) for i, score in enumerate(scores)))
        start = "d.csv -y score --positive label=1 --strict --reduce layer="
        self.assertEqual([self.stats(f"{start}{how} --estimator auroc", "y") for how in ["max", "mean", "argmin"]], ["1", "0.75", "1"])
        self.assertEqual(self.stats(f"{start}max --kind roc", "x,y"), "0,0 0,1 1,1")

    def test_conditions_that_a_curve_mixes_get_the_usual_warning(self):
        self.refused("d.csv --reduce layer=max -x file --series none --strict", 1, "averages over model")

    def test_mistakes(self):
        for arguments, words in {"layer": "COL=HOW", "layer=peak": "argmax", "layer=rises-to": "a number", "layer=max -x layer": "no other option",
                                 "layer=mean --test 0": "--unit", "layer=max --estimator none": "every row"}.items():
            self.refused(f"d.csv --reduce {arguments}", 2, words)

    def test_a_curve_with_no_place_and_a_smoothing_across_curves_are_told_of(self):
        self.write("m.csv", "model,params\na,70\nb,\n")
        self.assertEqual(self.stats("d.csv --join m.csv --reduce layer=max -x params", "y"), "0.5")
        self.assertIn("3 rows left out because 'params' is missing", self.said)
        self.assertNotIn("(empty)", self.said)
        self.refused("d.csv --reduce layer=max --smooth 3 --strict", 1, "not along 'layer'")

    def test_the_previous_series_is_the_same_at_every_x(self):
        self.write("d.csv", "model,layer,acc\nA,0,1\nA,1,2\nB,0,10\nC,0,100\nC,1,200\n")
        self.assertEqual(self.stats("d.csv -x layer --baseline model=previous"), "B,0,9 C,0,90")
        self.assertIn("1 row with no partner", self.said)

    def test_a_value_called_previous_is_a_baseline_like_any_other(self):
        self.write("d.csv", "model,acc\nprevious,1\nnew,3\nnewer,7\n")
        self.assertEqual(self.stats("d.csv -x model --baseline model=previous", "y"), "0 2 6")

    def test_a_unit_that_lacks_the_previous_point_has_no_difference(self):
        self.write("d.csv", "layer,seed,acc\n0,0,1\n0,1,1\n1,0,2\n2,0,4\n2,1,9\n")
        self.assertEqual(self.stats("d.csv --baseline layer=previous --unit seed", "x,n,y"), "1,1,1 2,1,2")
        self.assertIn("1 row with no partner", self.said)


class Ranks(Case):
    def test_heads_are_ranked_one_by_one(self):
        self.write("d.csv", HEADS)
        self.assertEqual(self.stats("d.csv --kind bar --top 2", "x,y"), "L0H1,0.7 L1H1,0.4")
        self.assertIn("-x layer,head", self.said)
        self.assertEqual(self.stats("d.csv --top 1 --sort ascending", "x,y"), "L1H0,-0.9")
        self.assertIn("top 2 of 4", self.plot("d.csv --top 2 --describe").stdout)

    def test_of_several_measures_the_first_decides(self):
        self.write("d.csv", "model,acc,ppl\nA,0.9,5\nB,0.5,50\n")
        self.assertEqual(self.stats("d.csv --top 1", "x,y"), "A,0.9 A,5")
        self.assertIn("categories by accuracy", self.plot("d.csv --top 1 --describe").stdout)

    def test_along_numbers_the_series_are_ranked(self):
        self.write("d.csv", CURVES)
        for kind in ["line", "heatmap", "bar"]:
            self.assertEqual(self.stats(f"d.csv --kind {kind} -x layer --series model --top 1", "series"), "b b b")
        self.assertIn("--top has no effect", self.plot("d.csv --where model=a --top 1 --stats -").stderr)

    def test_what_is_left_out_still_counts_in_the_correction_and_may_be_a_partner(self):
        self.write("d.csv", "arm,v\n" + "".join(f"{arm},{base + step}\n" for arm, base in zip("abcd", [0, 3, 9, 5]) for step in [0, 1, 3]))
        everything = self.stats("d.csv --kind bar --test arm=a --sort descending", "x,p_adjusted").split()
        self.assertEqual(self.stats("d.csv --kind bar --test arm=a --top 2 -o a.pdf", "x,p_adjusted").split(), everything[:2])

    def test_the_limit_on_categories_is_on_those_that_are_kept(self):
        self.write("d.csv", "feature,v\n" + "".join(f"{i},{i % 25000}.5\n" for i in range(25001)))
        self.assertEqual(self.stats("d.csv --kind bar -x feature -y v --top 2", "x"), "24999 24998")


class Attacks(Case):
    def setUp(self):
        super().setUp()
        self.write("d.jsonl", TEXTS)

    def test_estimators_get_panels_unless_they_are_mapped(self):
        start = "d.jsonl --score loss,zlib:text --estimator auroc,tpr:20 --positive label=0"
        self.assertEqual(self.stats(start, "panel,series"), "auroc,loss auroc,zlib:text tpr:20,loss tpr:20,zlib:text")
        numbers = self.stats(start, "y,lo,hi")
        self.assertEqual(self.stats(f"{start} -x method --series estimator", "y,lo,hi"), numbers)
        self.assertEqual(sorted(self.stats(f"{start} -x estimator", "y,lo,hi").split()), sorted(numbers.split()))
        self.assertEqual(self.stats(start.replace("auroc,", ""), "y,lo,hi").split(), numbers.split()[2:])

    def test_only_aurocs_are_tested_and_equal_ones_do_not_differ(self):
        start = "d.jsonl --score loss,mink:100 --positive label=0 --test method=loss --strict --estimator"
        self.assertEqual(self.stats(f"{start} auroc,tpr:20", "p"), " 1  ")
        self.refused(f"{start} tpr:20", 2, "AUROCs")

    def test_the_best_k_is_found(self):
        self.write("d.jsonl", "".join(json.dumps({"label": label, "logprobs": [-5 - i / 8, -1 - 2 * label]}) + "\n" for i in range(3) for label in [0, 1]))
        self.assertEqual(self.stats("d.jsonl --mink 50,100 --estimator auroc --positive label=0 --reduce k=argmax", "y"), "100")

    def test_a_reference_may_be_a_finished_loss(self):
        self.write("d.jsonl", '{"logprobs": [-1, -3], "theirs": 0.5}\n')
        self.refused("d.jsonl --score ref:theirs", 1, "lp=-theirs", "with ref:lp")
        self.assertEqual(self.stats("d.jsonl --derive lp=-theirs --score ref:lp --kind bar", "y"), "1.5")

    def test_classes_that_lie_wholly_apart_differ_from_chance(self):
        self.write("d.csv", "label,score\n" + "".join(f"{i // 10},{i}\n" for i in range(20)))
        # z = 0.5 / sqrt(21 / 1200), with the variance of Mann and Whitney's U
        self.assertEqual(self.stats("d.csv -y score --estimator auroc --positive label=1 --test 0.5", "p"), "0.000157052284")

    def test_mistakes(self):
        for arguments, words in {"--score zlib": "zlib:TEXTCOL", "--score loss,loss": "once", "--score loss --mink 20": "either", "--score mink:0": "0.001",
                                 "--score loss --mink-pp a,b": "needs a K", "--estimator mean,auroc": "each other"}.items():
            self.refused(f"d.jsonl {arguments}", 2, words)
        self.refused("d.jsonl --score mink-pp:20", 1, "no column 'mu'")

    def test_a_power_law_is_straight_on_log_axes(self):
        self.write("d.csv", "n,loss\n1,1000\n100,100\n10000,10\n")
        self.assertIn("of log10 y on log10 x", said := self.plot("d.csv -x n -y loss --fit --logx --logy --describe").stdout)
        self.assertIn("Slope = -0.5, intercept = 3, R² = 1.000", said)

    def test_an_ecdf_counts_infinities_and_equal_values_have_no_density(self):
        self.write("d.csv", "arm,v\na,-inf\na,1\na,1\na,inf\nb,2\nb,3\n")
        self.assertEqual(self.stats("d.csv --kind ecdf --series arm"), "a,1,0.75 b,2,0.5 b,3,1")
        self.assertNotIn("a", self.stats("d.csv --kind density --series arm", "series"))
        self.assertIn("have no density", self.said)
