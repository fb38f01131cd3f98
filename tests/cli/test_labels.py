"""Default wording, and the options that name things."""
from harness import Case

TOKENS = "prompt,pos,token,layer,p,top\n" + "".join(
    f"{prompt},{pos},{token},{layer},{(pos + layer) / 10},w{pos}{layer}\n"
    for prompt, text in [("a", "the the cat"), ("b", "one dog")] for pos, token in enumerate(text.split()) for layer in range(2))


def wide(names):
    columns = names.split(",")
    return f"layer,{names}\n" + "".join(f"{x}," + ",".join(f"{0.5 + x / 10 - i / 30:.3f}" for i in range(len(columns))) + "\n" for x in range(3))


class Wording(Case):
    def words(self, arguments):
        """The figure's text, without its numbers and its x label."""
        return " ".join(word for word in self.pdf_text(arguments).split() if word.strip("0123456789.−") and word != "Layer")

    def test_a_columns_name_is_put_into_words(self):
        for name, label in {"val_acc": "Validation accuracy", "macro_f1": "Macro F1", "roc_auc": "AUROC", "kl": "KL", "linear_cka": "Linear CKA", "r2": "R²",
                            "test.wer": "Test WER", "train/loss": "Train loss", "mlp_cos_sim": "MLP cosine similarity", "acc.0": "Accuracy",
                            "mean_norm": "Mean norm", "minkpp": "MIN-K%++", "min_20_prob": "MIN-20%", "RoBERTa_loss": "RoBERTa loss", "p": "p"}.items():
            with self.subTest(name):
                self.write("d.csv", wide(name))
                self.assertEqual(self.words(f"d.csv -x layer -y {name}"), label)

    def test_what_names_share_goes_to_the_axis(self):
        for names, text in {"train_auroc,test_auroc": "AUROC Train Test", "macro_f1_base,macro_f1_tuned": "Macro F1 Base Tuned",
                            "test_acc,test_f1": "Test score Accuracy F1", "acc,acc_pruned": "Accuracy Accuracy Pruned",
                            "probe_acc,linear_accuracy,chance": "Accuracy Probe Linear Chance", "acc,accuracy": "Accuracy acc accuracy",
                            "top_1_acc,top_5_acc": "Accuracy Top-1 Top-5", "en_us,de_de": "Value en_us de_de",
                            "acc_with_cot,acc_no_cot": "Accuracy With CoT No CoT", "acc_en,acc_pl": "Accuracy en pl"}.items():
            with self.subTest(names):
                self.write("d.csv", wide(names))
                self.assertEqual(self.words(f"d.csv -x layer -y {names} --series variable"), text)

    def test_stats_and_options_keep_the_original_names(self):
        self.write("d.csv", wide("train_acc,test_acc"))
        options = "d.csv --where layer=0 --kind bar --series variable --style test_acc:color=red --order variable=test_acc --strict"
        self.assertEqual(self.stats(options, "series"), "test_acc train_acc")
        self.assertEqual(self.words("d.csv --rename test_acc=Ours --strict"), "Accuracy Train Ours")

    def test_a_measure_among_other_series_columns(self):
        self.write("d.csv", "m,layer,a_loss,b_loss\nx,0,1,2\ny,0,2,3\n")
        self.assertEqual(self.words("d.csv -x layer -y a_loss,b_loss --series variable,m"), "Loss a (x) b (x) a (y) b (y)")

    def test_lora_is_no_lower_bound(self):
        self.write("d.csv", wide("f1_base,f1_LoRA,f1_full"))
        self.assertEqual(self.words("d.csv"), "F1 Base LoRA Full")

    def test_a_measure_that_an_option_names_stays_a_series(self):
        self.write("d.csv", "layer,train_loss,val_loss,train_acc,val_acc\n" + "".join(f"{x},{9 - x},{9.5 - x},0.{x + 2},0.{x + 1}\n" for x in range(7)))
        self.assertIn("Fit", self.words("d.csv --rename train_loss=Fit --strict"))

    def test_a_band_stands_for_the_word_mean(self):
        self.write("d.csv", wide("kl_mean,kl_std,kl_median"))
        self.assertEqual(self.words("d.csv -y kl_mean"), "KL")
        self.assertEqual(self.words("d.csv -y kl_mean --band none"), "KL mean")
        self.assertEqual(self.words("d.csv -y kl_mean,kl_median --series variable"), "KL Mean Median")

    def test_made_up_names_give_way(self):
        self.write("d.csv", "layer,metric,value\n0,loss,5\n1,loss,4\n0,acc,0.1\n1,acc,0.2\n")
        self.assertEqual(self.words("d.csv"), "Loss Accuracy")
        for name, label in {"similarity": "Similarity", "acc_by_layer": "Accuracy", "logit_lens": "Lens score", "probe_results": "Probe score", "out": "Value"}.items():
            self.write(f"{name}.csv", wide("value"))
            self.assertEqual(self.words(f"{name}.csv"), label)
        for name in ["one", "two"]:
            self.write(f"{name}.csv", "score\n1\n2\n3\n4\n5\n6\n")
        self.assertEqual(self.words("one.csv two.csv --kind box -x file"), "one two Score")
        self.assertEqual(self.words("one.csv --kind box -x file"), "Score")

    def test_names_stay_literal_but_for_a_minus(self):
        self.write("d.csv", "m,alpha,layer,v\nval_acc,-1,0,1\nval_acc,-1,1,2\nmy-model,1,0,2\nmy-model,1,1,3\n")
        self.assertIn("Validation accuracy (−1) my-model (1)", self.pdf_text("d.csv -y v --series m,alpha"))
        self.assertEqual(self.stats("d.csv -y v --series alpha --where layer=0", "series"), "-1 1")

    def test_numbered_files_go_in_natural_order(self):
        for name in ["L10", "L2", "base"]:
            self.write(f"{name}.csv", "step,v\n0,1\n")
        self.assertEqual(self.stats("base.csv L10.csv L2.csv -x step --series file", "series"), "base L2 L10")

    def test_several_k_are_percentages(self):
        self.write("d.jsonl", '{"id": 0, "logprobs": [-1, -2]}\n{"id": 1, "logprobs": [-3, -2]}\n')
        self.assertRegex(self.pdf_text("d.jsonl --mink 50,100"), "50% 100% K")


class Naming(Case):
    def setUp(self):
        super().setUp()
        self.write("d.csv", TOKENS)

    def test_tokens_that_repeat_stay_apart(self):
        one = "d.csv --where prompt=a --kind heatmap -y p --labels pos=token --strict"
        self.assertIn("the the cat", self.pdf_text(f"{one} -x pos --series layer"))
        self.assertIn("the the cat", self.pdf_text(f"{one} -x layer --series pos"))
        self.assertEqual(self.stats(f"{one} -x layer --series pos --where layer=1"), "0,1,0.1 1,1,0.2 2,1,0.3")
        self.assertIn("the the cat", self.pdf_text("d.csv --where prompt=a --kind line -x pos --series layer -y p --labels pos=token --strict"))

    def test_each_panel_has_its_own_tokens(self):
        self.assertRegex(self.pdf_text("d.csv --kind heatmap -x layer -y p --panel prompt --labels pos=token --strict"), "the the cat .* one dog")

    def test_two_texts_for_one_place_are_refused(self):
        self.refused("d.csv -x pos -y p --series prompt --pool layer --labels pos=token", 1, "d.csv:8", "'the' and 'one'")
        self.refused("d.csv --kind bar -x pos -y p --series prompt --pool layer --text top", 1, "d.csv:3", "'w00' and 'w01'")
        self.refused("d.csv --labels pos=tokn", 1, "'tokn'")
        self.refused("d.csv --labels pos", 2, "position=token")
        self.refused("d.csv -x layer -y p --series prompt --pool pos,top --labels pos=token --strict", 1, "no effect")

    def test_texts_that_read_alike_are_one(self):
        self.write("d.csv", "pos,token,layer,p\n0,caf\u00e9,0,1\n0, cafe\u0301,1,2\n")
        self.assertIn("caf\u00e9", self.pdf_text("d.csv --kind heatmap -x layer --series pos --labels pos=token --strict"))

    def test_renaming_in_one_column(self):
        cells = "d.csv --where prompt=b --kind heatmap -x layer --series pos -y p --pool top --strict"
        self.assertEqual(self.stats(f"{cells} --rename pos:0=First", "series,x"), "First,0 First,1 1,0 1,1")
        self.assertEqual(self.stats(f"{cells} --rename layer:0=Input --rename 0=Zero", "series,x"), "Zero,Input Zero,1 1,Input 1,1")
        self.assertIn("Input", self.pdf_text("d.csv --where prompt=b --kind line -x layer --series pos -y p --rename layer:0=Input --strict"))
        self.assertIn("Position", self.pdf_text(f"{cells} --rename pos:0=First"))
        self.refused(f"{cells} --rename pos:7=None", 1, "matches no")

    def test_a_value_with_a_colon_keeps_its_rename(self):
        self.write("d.csv", "m,layer,v\nm:a,0,1\na,0,2\n")
        self.assertEqual(self.stats("d.csv -x layer --series m --rename m:a=New", "series"), "New a")

    def test_two_backslashes_are_one(self):
        self.assertIn(r"a\nb", self.pdf_text(r"d.csv --title 'a\\nb'"))
