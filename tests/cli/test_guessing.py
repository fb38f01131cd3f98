"""What is guessed, that it can be pasted back, and what is never done in silence."""
import itertools
import random

from harness import MISTRAL, Case


def crossed(metrics="v", **levels):
    """Every combination of the levels, with seeded noise for each metric; each has a range of its own."""
    noise = random.Random(1)
    names = metrics.split(",")
    rows = [[*combination, *(round(10 * i + noise.random(), 5) for i in range(len(names)))]
            for combination in itertools.product(*levels.values())]
    return "".join(",".join(map(str, row)) + "\n" for row in [[*levels, *names], *rows])


LAYERS = range(4)
GUESSES = [
    (crossed("delta_p,other", model="mn", data="abc", anchor="QA", layer=LAYERS, sample=[0, 1]),
     "-x layer -y delta_p --series anchor,data --panel model --band ci:95"),
    (crossed(model="mn", Layer=LAYERS), "-x Layer -y v --series model"),
    (crossed("min_k", model="mn", depth=[1, 2], question=range(5)), "--kind box -x depth -y min_k --panel model"),
    (crossed(method="ab", seed=range(3)), "--kind box -x method -y v"),
    (crossed("acc,loss", layer=LAYERS), "-x layer -y acc,loss --panel variable"),
    (crossed("acc,loss", model="mn", split="ab", layer=LAYERS), "-x layer -y acc,loss --series split --row variable --col model"),
    (crossed(layer=LAYERS, alpha=[0.1, 1], n_layers=[4]), "-x layer -y v --series alpha"),
    (crossed(layer=LAYERS, head=range(12)), "-x layer -y v --series head --color head"),
    (crossed(size=[1, 2, 4], method="ab"), "-x size -y v --series method"),
    (crossed(layer=LAYERS, text=["It is a cat.", "It is a dog."]), "-x layer -y v --band ci:95"),
    (crossed(layer=LAYERS, **{"a, b": "xy", "it's": "pq"}).replace("a, b", '"a, b"'), r"-x layer -y v --series 'a\, b,it'\''s'"),
    ("layer,layer_frac,norm,a,b\n0,0,1.0000007,1,2\n1,1,0.9999997,3,4\n", "-x layer -y a,b --series variable"),
    ("a,b\n3,5\n1,3\n2,4\n", "-x a -y b"),
    (crossed(run_name="ab", step=LAYERS), "-x step -y v --series run_name"),
    ("layer,correct\n0,1\n0,0\n0,0\n1,1\n1,1\n1,0\n", "-x layer -y correct --band ci:95"),
    ("layer,top1,top2,p\n0,a,x,0.1\n1,a,x,0.2\n2,b,y,0.3\n3,b,y,0.4\n", "-x layer -y p"),
    ("layer,seed,v,note\n0,1,1,checked\n0,2,2,\n1,1,3,\n1,2,5,\n", "-x layer -y v --band ci:95"),
    ("layer,loss,acc,std\n0,9,1,0.1\n1,8,2,0.2\n", "-x layer -y acc --err std"),
    ("layer,acc,ci_lower,ci_upper,loss\n0,1,8,10,9\n1,2,7,9,8\n", "-x layer -y loss --lo ci_lower --hi ci_upper"),
    ("layer,seed,acc,acc_std\n0,1,1,0.1\n0,2,2,0.2\n", "-x layer -y acc --band ci:95"),
    ("Wall time,Step,Value\n1700000000.5,1,3\n1700000009.5,2,4\n", "-x Step -y Value"),
    ("Step,r - _step,r - _step__MIN,r - _step__MAX,r - loss,r - loss__MIN,r - loss__MAX\n1,1,1,1,3,2,4\n2,2,2,2,2,1,3\n",
     "-x Step -y 'r - loss' --lo 'r - loss__MIN' --hi 'r - loss__MAX'"),
    ("step,epoch,train_loss,val_loss\n1,0,3,\n2,0,2,\n2,0,,2.5\n3,1,1,\n4,1,,1.5\n", "-x step -y train_loss,val_loss --series variable"),
    (crossed(layer=LAYERS, head_idx=range(3)), "-x layer -y v --band ci:95 --pool head_idx"),
    (crossed(layer=LAYERS, run=["pretrained", "random"]), "-x layer -y v --band ci:95 --pool run"),
    (crossed(layer=LAYERS, run=["run_1", "run_2"], sample_id=[1]), "-x layer -y v --band ci:95"),
    ("epoch_prev,epoch_curr,cka,stable\n5,10,0.7,0\n10,15,0.8,0\n15,20,0.9,1\n20,25,0.95,1\n", "-x epoch_prev -y cka,stable --series variable"),
    ("layer,head,effect\n0,7,0.5\n1,2,0.25\n2,9,0.75\n", "-x layer -y effect"),
    ("layer,accuracy,error\n0,0.6,0.4\n1,0.9,0.1\n", "-x layer -y accuracy,error --panel variable"),
    ("layer,accuracy,error\n0,0.6,0.04\n1,0.9,0.1\n", "-x layer -y accuracy --err error"),
    (crossed(name=[f"model.layers.{i}.{part}" for i in LAYERS for part in ["attn.q", "mlp"]]), "-x layer -y v --series sublayer"),
    ("method,seed,converged_epoch,acc\na,0,30,.5\na,1,57,.6\nb,0,13,.7\nb,1,49,.8\n", "--kind box -x method -y converged_epoch,acc --panel variable"),
    ("layer,acc,convergence_step\n0,.1,500\n1,.2,120\n2,.3,340\n", "-x layer -y acc,convergence_step --panel variable"),
    ("layer,acc,clip\n0,.1,off\n1,.2,off\n2,.3,off\n3,.4,0.5\n4,.5,1.5\n", "-x layer -y acc"),
]


class Guessing(Case):
    def test_guesses_and_pasting_them_back(self):
        for table, expected in GUESSES:
            with self.subTest(expected):
                self.write("d.csv", table)
                self.assertIn(f"layerplot: using {expected}\n", self.plot("d.csv -o a.pdf").stderr)
                self.assertNotIn("using", self.plot(f"d.csv {expected} -o b.pdf").stderr)
                self.assertEqual(self.read("a.pdf"), self.read("b.pdf"))

    def test_flags_that_follow_the_files_are_not_conditions(self):
        self.write("a.csv", "layer,v,flag\n0,1,True\n1,2,True\n2,3,False\n")
        self.write("b.csv", "layer,v,flag\n0,4,False\n1,5,False\n2,6,False\n")
        self.assertIn("--series file", self.plot("a.csv b.csv -y v --stats s.csv").stderr)

    def test_suspect_averages_are_warnings(self):
        for table, options, warning, remedy in [
            (crossed(m="ab", layer=LAYERS), "--series none", "averages over m", "--pool m"),
            (crossed(seed=[1, 2], sample=[1, 2], layer=LAYERS), "", "--unit seed", "--unit seed"),
            ("m,size,layer,v\n" + "".join(f"{m},{s},{x},{x}.5\n" for m, s in zip("abc", [1, 1, 2]) for x in LAYERS), "-y v --series none",
             "over m", "--pool m"),
            ("Wall time,Step,Value\n1700000000.1,1,3\n1700000001.1,2,2\n1700000009.1,2,1\n", "", "restarted", "--pool 'Wall time'"),
            ("step,loss,lr\n1,3,0.1\n2,2,0.2\n2,2.5,0.3\n3,1,0.4\n", "-y loss", "restarted", "--pool lr"),
            (crossed(fold=[0, 1, "mean", "std"], layer=LAYERS), "", "look like summaries", "--where 'fold!=mean,std'"),
            (",0,1,2,3,4,5\n" + "".join(f"{i}," + ",".join(str(1 / (1 + abs(i - j))) for j in range(6)) + "\n" for i in range(6)),
             "", "averages over index", "--series index --kind heatmap"),
            (crossed(layer=["embed", "L1", "L10", "L2"]), "", "layer=embed,L1,L2,L10", "--order layer=embed,L1,L2,L10"),
        ]:
            self.write("d.csv", table)
            self.refused(f"d.csv {options} --strict", 1, warning)
            self.plot(f"d.csv {options} {remedy} --strict --stats s.csv")

    def test_equal_readings_stop_with_commands_that_work(self):
        for table in [crossed(source_layer=LAYERS, target_layer=LAYERS), crossed(a="abc", b="abcde", c="abcdef", seed=[1, 2]),
                      crossed(",".join(f"m{i}" for i in range(30)), layer=LAYERS),
                      crossed(",".join(f"head_{i}_{j}" for i in range(6) for j in range(5)), prompt=[1, 2])]:
            self.write("d.csv", table)
            commands = [line for line in self.refused("d.csv", 1).splitlines() if line.startswith("      layerplot ")]
            self.assertTrue(commands)
            for command in commands:
                self.shell(f"{command} --strict && rm out.pdf")

    def test_a_heatmap_takes_numbered_heads_as_rows(self):
        self.write("d.csv", "layer,head_idx,v\n0,0,1\n0,1,2\n1,0,3\n1,1,4\n")
        self.assertEqual(self.stats("d.csv --kind heatmap"), "0,0,1 0,1,3 1,0,2 1,1,4")

    def test_module_paths_give_layers(self):
        self.write("d.csv", "name,v\nh.0.attn,1\nh.0.mlp,2\nh.10.attn,3\nh.10.mlp,4\nlm_head,5\n")
        self.assertEqual(self.stats("d.csv"), "attn,0,1 attn,10,3 mlp,0,2 mlp,10,4")
        self.assertIn("1 row left out", self.said)
        self.assertNotIn("lm_head", self.pdf_text("d.csv"))
        self.assertEqual(self.stats("d.csv -x name", "y"), "1 2 3 4 5")
        self.write("d.csv", "name,v\nenc.layers.0.mlp,1\nenc.layers.1.mlp,2\ndec.layers.0.mlp,8\ndec.layers.1.mlp,9\n")
        self.assertEqual(self.stats("d.csv", "x,y"), "0,1 1,2 0,8 1,9")
        self.write("d.csv", "name,v\nembed,1\nh.0.mlp,2\nh.1.mlp,3\n")
        self.assertEqual(self.stats("d.csv", "x"), "embed h.0.mlp h.1.mlp")

    def test_a_guessed_pool_acts_as_a_typed_one(self):
        self.write("d.csv", "layer,task_id,sample,logprob\n" + "".join(f"{x},{task},0,{-1 - 4 * task - i}\n" for x in range(2) for task in range(2) for i in range(2)))
        self.assertEqual(self.stats("d.csv --mink 50 --unit sample", "y"), "4 4")
        self.assertIn("--pool task_id", self.said)

    def test_a_few_layers_far_apart_are_marked(self):
        for layers, same_as in [([0, 8, 16], "--markers"), ([0, 1, 2], "--no-markers")]:
            self.write("d.csv", crossed(layer=layers))
            self.shell(f"layerplot d.csv -o a.png --dpi 72; layerplot d.csv {same_as} -o b.png --dpi 72; cmp a.png b.png")

    def test_a_few_points_joined_over_gaps_are_marked(self):
        self.write("d.csv", "step,v\n" + "".join(f"{x},{x if x % 4 == 0 else ''}\n" for x in range(9)))
        self.shell("layerplot d.csv -o a.png --dpi 72; layerplot d.csv --markers -o b.png --dpi 72; cmp a.png b.png")

    def test_a_series_does_not_name_the_axis(self):
        self.write("d.csv", "layer,gpt2,gpt2-large\n0,1,2\n1,3,4\n")
        self.assertEqual(self.pdf_text("d.csv").count("gpt2"), 2)

    def test_order_of_series_and_layers(self):
        self.write("d.csv", "d,a,layer,v\nz,Q,0,1\ny,Q,0,1\nz,A,0,1\ny,A,0,1\n")
        self.assertEqual(self.stats("d.csv --series a,d", "series"), "Q (z) A (z) Q (y) A (y)")
        self.assertEqual(self.stats("d.csv --series '{d}/{a}' --order a=A --rename z=Z", "series"), "Z/A y/A Z/Q y/Q")
        self.write("d.csv", "m,layer,v\ns,embed,1\ns,L0,1\ns,final,1\nl,embed,1\nl,L0,1\nl,L1,1\nl,final,1\n")
        self.assertEqual(self.stats("d.csv", "x"), "embed L0 final embed L0 L1 final")

    def test_columns_lists_roles(self):
        lines = [line.split() for line in self.plot(f"{MISTRAL} --columns").stdout.splitlines()]
        self.assertIn(["model", "text", "2", "0", "panel"], lines)
        self.assertIn(["sample", "integer", "12", "0", "replicate"], lines)
        self.write("d.csv", "a,b\nx,\ny,z\n")
        self.assertRegex(self.plot("d.csv --columns").stdout, r"b +text +1 +1")
