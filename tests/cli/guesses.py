"""Synthetic tables, each with the figure that should be guessed from it."""
import itertools
import random
import re
import shlex


def figure_of(options):
    """What some options draw: the kind, x, the measures, what is apart and what is averaged, in no order."""
    words = shlex.split(options.replace("--horizontal", "--horizontal yes"))
    return {name: sorted(value.split(",")) for name, value in zip(words[::2], words[1::2])}


def guessed_figure(said):
    return figure_of("".join(re.findall("^layerplot: using (.*)", said, re.M)))


def crossed(metrics="v", **levels):
    """Every combination of the levels, with seeded noise for each metric; each has a range of its own."""
    noise = random.Random(1)
    names = metrics.split(",")
    rows = [[*combination, *(round(10 * i + noise.random(), 5) for i in range(len(names)))]
            for combination in itertools.product(*levels.values())]
    return "".join(",".join(map(str, row)) + "\n" for row in [[*levels, *names], *rows])


def rows(header, cells):
    return header + "\n" + "".join(",".join(map(str, row)) + "\n" for row in cells)


def wave(i, j=0):
    """From 0 to 1, in no order."""
    return round((i * 0.618034 + j * 0.414214 + i * j * 0.137) % 1, 4)


LAYERS, SIX, MANY = range(4), range(6), range(80)
SENTENCES = [f"Sentence number {i} is here." for i in MANY]

# Each rule, with a table that needs it and the options that it leads to.
KEYS = {
    "the model is the panel": (crossed("delta_p,other", model="mn", data="abc", anchor="QA", layer=LAYERS, sample=[0, 1]),
                               "-x layer -y delta_p --series anchor,data --panel model --band ci:95 --band-style bars"),
    "unless it is all there is": (crossed(model="mn", Layer=LAYERS), "-x Layer -y v --series model"),
    "a setting": (crossed(layer=LAYERS, alpha=[0.1, 1], n_layers=[4]), "-x layer -y v --series alpha"),
    "a balanced number": (crossed(size=[1, 2, 4], method="ab"), "-x size -y v --series method"),
    "a missing value is a value": (crossed(rank=[8, "None"], layer=LAYERS), "-x layer -y v --series rank"),
    "unequal depths": (rows("size,layer,v", [(s, x, wave(x, s)) for s, n in [(1, 3), (2, 4), (3, 5), (4, 24)] for x in range(n)]), "-x layer -y v --series size"),
    "sentences repeat": (crossed(layer=LAYERS, text=["It is a cat.", "It is a dog."]), "-x layer -y v --band ci:95"),
    "numbered runs repeat": (crossed(layer=LAYERS, run=["run_1", "run_2"], sample_id=[1]), "-x layer -y v --band ci:95"),
    "hashes repeat": (crossed(layer=LAYERS, run=["9f3a1c77", "k2m81xq0"]), "-x layer -y v --band ci:95"),
    "worded runs do not": (crossed(layer=LAYERS, run=["pretrained", "random"]), "-x layer -y v --series run"),
    "nor runs named for a setting": (crossed(layer=LAYERS, run=["rank8", "rank16"]), "-x layer -y v --series run"),
    "or for a size": (crossed(layer=LAYERS, run=["7b", "13b"]), "-x layer -y v --series run"),
    "a seed inside a label": (crossed(layer=LAYERS, name=[f"{m}_seed{s}" for m in ["base", "tuned"] for s in range(3)]), "-x layer -y v --series stem --band ci:95"),
    "many worded examples repeat": (crossed(layer=LAYERS, example_id=[a + b for a in "uvwx" for b in "uvwx"]), "-x layer -y v --band ci:95"),
    "so do very many models": (rows("model,method,v", [(f"ckpt_{i}", "ab"[i % 2], wave(i)) for i in MANY]), "--kind box -x method -y v"),
    "a type of layer is no layer": (crossed(layer_type=["attn", "mlp", "resid"]), "--kind bar -x layer_type -y v"),
    "a run's setting": (rows("run,lr,step,v", [(r, [0.1, 0.01][r % 2], x, wave(x, r)) for r in range(4) for x in SIX]), "-x step -y v --series lr --band ci:95"),
    "nor do heads": (crossed(layer=LAYERS, head_idx=range(3)), "-x layer -y v --series head_idx"),
    "a run's name": (crossed(run_name="ab", step=LAYERS), "-x step -y v --series run_name"),
    "a group of a key's values": (rows("family,arch,layer,v", [(a // 2 * "p" + "q", "abcd"[a], x, wave(x, a)) for a in range(4) for x in LAYERS]), "-x layer -y v --series arch"),
    "words for a number": (rows("feature,theme,layer,v", [(f, t, x, wave(x, f)) for f, t in [(7, "harm"), (9, "joy")] for x in LAYERS]), "-x layer -y v --series theme"),
    "a sample's class": (rows("layer,id,kind,n_words,v", [(x, i, "ab"[i % 2], 5 + i // 4, wave(x, i)) for x in LAYERS for i in range(8)]),
                         "-x layer -y v --series kind --band ci:95"),
    "a sample's own score": (rows("layer,seed,prompt,base,v", [(x, s, i, 0.25 + i / 16, wave(x + 4 * s, i)) for x in LAYERS for s in range(3) for i in range(8)]),
                             "-x layer -y v --band ci:95"),
    "an outcome": (rows("layer,id,said,v", [(x, i, "ab"[(i + x) % 2], wave(x, i)) for x in LAYERS for i in range(7)]), "-x layer -y v --band ci:95"),
    "a prediction": (rows("method,id,pred,v", [(m, i, "ab"[(i + (m == "p")) % 2], wave(i, m == "p")) for m in "pq" for i in range(8)]), "--kind box -x method -y v"),
    "a right or wrong answer": ("layer,correct\n0,1\n0,0\n0,0\n1,1\n1,1\n1,0\n", "-x layer -y correct --band ci:95"),
    "top tokens": ("layer,top1,top2,p\n0,a,x,0.1\n1,a,x,0.2\n2,b,y,0.3\n3,b,y,0.4\n", "-x layer -y p"),
    "a remark": ("layer,seed,v,note\n0,1,1,checked\n0,2,2,\n1,1,3,\n1,2,5,\n", "-x layer -y v --band ci:95"),
    "a worded key is no replicate": (crossed(Text_Type=["code", "prose", "chat", "math", "short"], layer=LAYERS), "-x layer -y v --series Text_Type"),
    "a run named for its seed": (rows("run,seed,epoch,cka", [(f"lr5_seed{s}", s, x, wave(x, s)) for s in range(3) for x in SIX]), "-x epoch -y cka --band ci:95"),
    "an id for each row": (rows("model_id,layer,part,v", [(f"{x * 7919:06x}{p}", x, p, wave(x, p == "a")) for x in SIX for p in "ab"]), "-x layer -y v --series part"),
    "words before the number that they settle": (rows("arm,threshold,id,v", [(a, t, i, wave(i, t)) for a, t in [("p", .3), ("q", .3), ("r", .7)] for i in range(9)]),
                                                 "--kind box -x arm -y v"),
    "a number that only counts": (rows("picture,method,v", [(i, m, wave(i * i, 1 + (m == "a"))) for i in range(12) for m in "ab"]), "--kind box -x method -y v --pool picture"),
    "an evenly filled setting": (rows("model,ratio,v", [(m, r, r + wave(i, j)) for j, m in enumerate("ab") for r in [0, .1, .2, .3, .4, .5, .6] for i in range(9)]),
                                 "-x ratio -y v --series model --band ci:95"),
    "a predicted class": (rows("id,label,predicted_label,score", [(i, "ab"[i % 2], "ab"[i % 3 == 0], wave(i)) for i in MANY]),
                          "--kind box -x label -y score"),
    "a sweep": ("a,b\n3,5.5\n1,3.5\n2,4.1\n", "-x a -y b"),
    "a sweep beside a flag": ("epoch_prev,epoch_curr,cka,stable\n5,10,0.7,0\n10,15,0.8,0\n15,20,0.9,1\n20,25,0.95,1\n", "-x epoch_prev -y cka"),
    "a clock": ("Wall time,Step,Value\n1700000000.5,1,3\n1700000009.5,2,4\n", "-x Step -y Value"),
    "awkward names": (crossed(layer=LAYERS, **{"a, b": "xyz", "it's": "pq"}).replace("a, b", '"a, b"'), r"-x layer -y v --series 'it'\''s,a\, b'"),
}
MEASURES = {
    "a panel for each": (crossed("acc,loss", layer=LAYERS), "-x layer -y acc,loss --panel variable"),
    "a row for each": (crossed("acc,loss", model="mn", split="ab", layer=LAYERS), "-x layer -y acc,loss --series split --row variable --col model"),
    "ranges that overlap": ("layer,layer_frac,norm,a,b\n0,0,1.0000007,1,2\n1,1,0.9999997,3,4\n", "-x layer -y a,b --series variable"),
    "one unit": (rows("layer,train_acc,test_acc,train_loss,test_loss", [(x, .9 + wave(x) / 10, wave(x, 1) / 2, 2 + wave(x, 2), 2 + wave(x, 3)) for x in SIX]),
                 "-x layer -y train_acc,test_acc,train_loss,test_loss --series variant --panel quantity"),
    "scores": (rows("layer,acc,f1,chance", [(x, wave(x), wave(x, 1), .25) for x in SIX]), "-x layer -y acc,f1,chance --series variable"),
    "chance has no panel": (rows("m,layer,acc,chance", [(m, x, wave(x, i), .25) for i, m in enumerate("abcdefg") for x in SIX]), "-x layer -y acc --series m"),
    "a coordinate and a rank": (rows("layer,end,rank,v", [(x, x + 8, x * 5 % 6 + 1, wave(x)) for x in SIX]), "-x layer -y v"),
    "counts and tests": (rows("layer,n_test,p_value,t_stat,v", [(x, 50 + x * x, wave(x, 1), wave(x, 2), wave(x)) for x in SIX]), "-x layer -y v"),
    "a sample's own number": (rows("layer,id,population,v", [(x, i, wave(i, 1), wave(x, i)) for x in LAYERS for i in range(5)]), "-x layer -y v --band ci:95"),
    "a nested count": (rows("layer,test.gap,test.n_items", [(x, wave(x), 50 + x * x) for x in SIX]), "-x layer -y test.gap"),
    "a measure named for a layer": (rows("seed,layer,drift_from_prev_layer", [(s, x, wave(x, s + 1)) for s in range(2) for x in SIX]),
                                    "-x layer -y drift_from_prev_layer --band ci:95"),
    "a share at each layer": (rows("m,layer,frac_flipped_by_layer", [(m, x, wave(x, m == "a")) for m in "ab" for x in SIX]), "-x layer -y frac_flipped_by_layer --series m"),
    "a place is no measure": (rows("layer,source_position,weight", [(x, x * x % 5, wave(x)) for x in SIX]), "-x layer -y weight"),
    "nor are a model's settings and counts": (rows("model,threshold,TP,f1", [(m, .9 + i % 3 / 100, 90 * i * i, wave(i)) for i, m in enumerate("abcd")]),
                                              "--kind bar -x model -y f1"),
    "one stem": (rows("layer,probe_ar,probe_en", [(x, .6 + wave(x) / 20, .9 + wave(x, 1) / 20) for x in SIX]), "-x layer -y probe_ar,probe_en --series variable"),
    "a nested detail": (crossed("mae,by_class.a.mae", layer=LAYERS), "-x layer -y mae"),
    "a final result": ("step,loss,total_flos\n" + "".join(f"{x},{wave(x)},\n" for x in SIX) + "6,,0.5\n", "-x step -y loss"),
    "stray words": ("layer,acc,clip\n0,.1,off\n1,.2,off\n2,.3,1\n3,.4,0.5\n4,.5,1.5\n", "-x layer -y acc"),
    "a step that was measured": ("layer,acc,convergence_step\n0,.1,500\n1,.2,120\n2,.3,340\n", "-x layer -y acc,convergence_step --panel variable"),
    "a sparse log": ("step,epoch,train_loss,val_loss\n1,0,3,\n2,0,2,\n2,0,,2.5\n3,1,1,\n4,1,,1.5\n", "-x step -y train_loss,val_loss --series variable"),
    "a spread's stem": ("layer,test_acc,loss,test_std\n0,.5,9,0.1\n1,.6,8,0.2\n", "-x layer -y test_acc,loss --panel variable --err test_std,none"),
    "a bare spread": ("layer,acc,std,null_mean,null_std\n0,.9,.1,.5,.01\n1,.8,.2,.5,.02\n", "-x layer -y acc,null_mean --panel variable --err std,null_std"),
    "that two could own": ("layer,loss,acc,std\n0,9,1,0.1\n1,8,2,0.2\n", "-x layer -y loss,acc --panel variable"),
    "an interval encloses": ("layer,acc,ci_lower,ci_upper,loss\n0,1,8,10,9\n1,2,7,9,8\n", "-x layer -y acc,loss --panel variable --lo none,ci_lower --hi none,ci_upper"),
    "and comes first": ("layer,mean,std,ci_low,ci_high\n0,2,1,1.5,2.5\n1,3,2,2,4\n", "-x layer -y mean --lo ci_low --hi ci_high"),
    "but not over replicates": ("layer,seed,acc,acc_std\n0,1,1,0.1\n0,2,2,0.2\n", "-x layer -y acc --band ci:95"),
    "an error rate": ("layer,accuracy,error\n0,0.6,0.4\n1,0.9,0.1\n", "-x layer -y accuracy,error --panel variable"),
    "an error bar": ("layer,accuracy,error\n0,0.6,0.04\n1,0.9,0.1\n", "-x layer -y accuracy --err error"),
    "an error too large to be one": ("layer,norm,error\n0,0.6,14\n1,0.9,11\n", "-x layer -y norm,error --panel variable"),
    "hi without lo is a language": ("layer,en,hi\n0,0.5,0.4\n1,0.6,0.7\n2,0.8,0.6\n", "-x layer -y en,hi --series variable"),
    "se within a name": ("auc_accuracy_probe,auc_se_probe\n0.88,0.36\n", "--kind bar -x variable -y auc_accuracy_probe,auc_se_probe"),
    "a flag": (rows("layer,auroc,beats_chance", [(x, wave(x), x % 2) for x in SIX]), "-x layer -y auroc"),
    "a setting of each condition": (rows("arm,id,gain,loss", [(a, i, g, wave(i, g)) for a, g in [("p", .3), ("q", .6)] for i in range(20)]), "--kind box -x arm -y loss"),
    "weights & biases": ("Step,r - _step,r - _step__MIN,r - _step__MAX,r - loss,r - loss__MIN,r - loss__MAX\n1,1,1,1,3,2,4\n2,2,2,2,2,1,3\n",
                         "-x Step -y 'r - loss' --lo 'r - loss__MIN' --hi 'r - loss__MAX'"),
}
FIGURES = {
    "a few depths": (crossed("min_k", model="mn", depth=[1, 2], question=range(5)), "--kind box -x depth -y min_k --panel model"),
    "seeds of methods": (crossed(method="ab", seed=range(3)), "--kind box -x method -y v"),
    "samples by class": (rows("is_seen,ppl", [(int(i % 3 == 0), wave(i)) for i in MANY]), "--kind box -x is_seen -y ppl"),
    "samples of one file": (rows("text,score", zip(SENTENCES, map(wave, MANY))), "--kind box -x file -y score"),
    "a row for each thing": (rows("method,auc", [(m, wave(i)) for i, m in enumerate(["loss", "zlib", "mink"])]), "--kind bar -x method -y auc"),
    "long names": (rows("method,auc", [(f"{word}_with_a_long_name", wave(i)) for i, word in enumerate("abcdefgh")]), "--kind bar -x method -y auc --horizontal"),
    "one row": ("loss,zlib,ref\n0.61,0.63,0.55\n", "--kind bar -x variable -y loss,zlib,ref"),
    "layers by heads": (crossed(layer=LAYERS, head=range(12)), "--kind heatmap -x layer -y v --series head"),
    "layers by layers": (crossed(source_layer=LAYERS, target_layer=LAYERS), "--kind heatmap -x target_layer -y v --series source_layer"),
    "a transfer matrix": (crossed(fit="abc", test="abc"), "--kind heatmap -x test -y v --series fit"),
    "scattered heads": ("name,layer,head,effect\nL7H4,7,4,1.2\nL7H8,7,8,.1\nL8H5,8,5,1.1\nL9H9,9,9,.8\nL9H5,9,5,.5\n", "--kind bar -x name -y effect --pool layer,head"),
    "unnamed ones": ("layer,head,effect\n7,4,1.2\n7,8,.1\n8,5,1.1\n9,9,.8\n9,5,.5\n3,0,.2\n4,11,.3\n", "--kind heatmap -x layer -y effect --series head"),
    "where each sample's answer stood": (rows("id,answer_pos,v", [(i, int(9 * wave(i)**3), wave(i, 1)) for i in MANY]), "--kind box -x file -y v"),
    "row numbers beside a straight line": ("index,layer,v\n0,0,1\n2,2,3\n1,1,2\n", "-x layer -y v"),
    "each task's layer": ("task,layer,acc\nsst,9,.9\nnli,14,.7\nner,5,.8\npos,2,.95\n", "--kind bar -x task -y acc --pool layer"),
    "many steps": (crossed(layer=range(20), epoch=range(15)), "-x layer -y v --series epoch --color epoch"),
    "a dose at a few layers": (crossed(layer=[4, 8, 12, 16, 20], alpha=range(9)), "-x alpha -y v --series layer"),
    "too many lines": (crossed(a="abcde", b="wxyz", layer=SIX), "-x layer -y v --series a --panel b --share y"),
    "many names": (crossed(part=[f"{a}{b}" for a in "abcde" for b in "uvwxyz"], layer=SIX), "--kind heatmap -x layer -y v --series part"),
    "very many": (crossed(dataset=[f"{a}{b}" for a in "abcdefghij" for b in "qrstuvwxyz"], layer=LAYERS), "-x layer -y v --band ci:95 --pool dataset"),
    "metrics in a column": (crossed(metric=["acc", "loss"], layer=SIX), "-x layer -y v --panel metric"),
    "module paths": (crossed(layer_name=[f"model.layers.{i}.{part}" for i in LAYERS for part in ["attn.q", "mlp"]]), "-x layer -y v --series sublayer"),
    "heads' names": (crossed(unit=[f"L{i}H{j}" for i in LAYERS for j in LAYERS]), "--kind heatmap -x layer -y v --series head"),
    "heads with a dot": (crossed(head=[f"{i}.{j}" for i in LAYERS for j in range(12)]), "--kind heatmap -x layer -y v --series head_number"),
    "checkpoints' names": (crossed(path=[f"checkpoint-{x}00" for x in [1, 2, 5, 10, 20, 50]]), "-x checkpoint -y v"),
    "keys before a remark on each row": (rows("model,method,seeds,v", [(m, k, f"x{m};{k}", wave(i + 2, j))
                                                                       for i, m in enumerate("ab") for j, k in enumerate("pqrstuvw")]),
                                         "--kind bar -x method -y v --series model"),
    "three layers beside six scales": (crossed(layer=[9, 18, 27], scale_factor=[0.1, 0.5, 1, 2, 10, 100]), "-x scale_factor -y v --series layer"),
    "ranges stay whole": (crossed(ablated=["0-3", "4-7", "8-11"]), "--kind bar -x ablated -y v"),
    "a wide transfer matrix": (rows("fit,a,b,c", [(name, *(wave(i, j) for j in range(3))) for i, name in enumerate("abc")]), "--kind heatmap -x fit -y a,b,c --series variable"),
    "a column for each head": (crossed(",".join(f"head_{i}_{j}" for i in SIX for j in SIX), prompt=[1, 2]), "--kind heatmap -x layer -y 'head_{layer}_{head}' --series head"),
    "and a row for each layer": (crossed("0,1,2,3,4", layer=SIX), "--kind heatmap -x layer -y '{column}' --series column"),
    "an embedding beside the layers": (rows(",Emb,L1,L2,L3,L4", [(name, *(1 - abs(i - j) / 10 for j in range(5))) for i, name in enumerate(["Emb", "L1", "L2", "L3", "L4"])]),
                                       "--kind heatmap -x index -y Emb,L1,L2,L3,L4 --series variable"),
    "sets of layers stay whole": (crossed(layer_set=["layer2", "layer3", "layer2+3", "layer2+3+4"]), "--kind bar -x layer_set -y v"),
    "many modules with no number": (crossed(name=["stem", "pool", "head"] + [f"block{i}_{part}" for i in range(3) for part in ["conv", "proj"]]),
                                    "--kind bar -x name -y v --pool layer,sublayer"),
    "a column for each month": (crossed(",".join(f"ppl-{y}-{m}" for y in [2021, 2022] for m in range(1, 9)), model="ab"), "--kind line -x column -y 'ppl-{column}' --series model"),
    "a list in each cell": (rows("prompt,acc", [(p, '"' + str([round(.5 + x / 20 + p / 100, 2) for x in SIX]) + '"') for p in range(3)]), "-x index -y acc --band ci:95"),
    "a column for each k": (crossed(",".join(f"mink_{k}" for k in range(5, 100, 5)), text=SENTENCES), "--kind box -x k -y 'mink_{k}'"),
}
GUESSES = {**KEYS, **MEASURES, **FIGURES}

# These depend on the order of the rows.
IN_ORDER = {
    "merged cells": (rows("model,layer,v", [(m if x == 0 else "", x, wave(x, i)) for i, m in enumerate("abc") for x in SIX]), "-x layer -y v --series model"),
    "few rows": (rows("en,zh", [(wave(x), wave(x, 1)) for x in range(12)]), "-x index -y en,zh --series variable"),
    "a smooth curve": (rows("loss", [(round(1 / (1 + x), 4),) for x in MANY]), "-x index -y loss"),
    "noise": (rows("loss", [(wave(x),) for x in MANY]), "--kind box -x file -y loss"),
    "runs logged at their own steps": (rows("arm,step,v", [(a, 10 * x + 3 * i, wave(x, i)) for i, a in enumerate("ab") for x in SIX]), "-x step -y v --series arm"),
    "positions of each line's own": (rows("model,flops,loss", [(m, round(k * 1.7**x, 3), wave(x)) for m, k in [("s", 1.3), ("l", 2.9)] for x in SIX]),
                                     "-x flops -y loss --series model"),
    "a ROC curve": (rows("threshold,tpr,fpr", [(round(1 - x / 11, 3), round((x / 11)**.5, 3), round((x / 11)**2, 3)) for x in range(12)]), "-x fpr -y tpr"),
    "but not phases": (rows("phase,step,v", [("ab"[x // 3], x, wave(x)) for x in SIX]), "-x step -y v"),
    "a saved array": (rows(",0,1,2,3", [(x, *(wave(x, j) for j in LAYERS)) for x in SIX]), "--kind heatmap -x column -y '{column}' --series index"),
}
